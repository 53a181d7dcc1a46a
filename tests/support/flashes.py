"""Counts flashes, in a list of (t_ms, light)."""


def flash_times(lights, full):
    """When each rise of over a tenth of `full` came, that a fall of as much then followed."""
    times, rose_at, extreme = [], None, 0
    for t_ms, light in lights:
        if rose_at is None:
            extreme = min(extreme, light)
            if light - extreme > full / 10:
                rose_at, extreme = t_ms, light
        else:
            extreme = max(extreme, light)
            if extreme - light > full / 10:
                times.append(rose_at)
                rose_at, extreme = None, light
    return times


def most_in_a_second(times):
    return max((sum(0 <= other - t_ms <= 1000 for other in times) for t_ms in times), default=0)
