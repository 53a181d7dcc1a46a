"""What every file in drivers/ with a `Sensor` must do over its fake. Any honest +-8 g chip can pass."""

import itertools

import pytest

from support.sensors import SENSORS, Bench, Bystander, fake

pytestmark = pytest.mark.parametrize("name", SENSORS)


def about(mg):
    """Allows for a chip of only 8 bits, but not for mistaking 4000 counts a g for 4096."""
    return pytest.approx(mg, rel=0.01, abs=35)


@pytest.mark.parametrize("mg", [(0, 0, 1000), (-1000, 256, 0), (7500, -7500, -3008)])
def test_it_reads_milli_g(name, mg):
    assert Bench(name).start(mg).read()[-1] == about(mg)


def test_it_clips_at_about_8_g_both_ways(name):
    assert Bench(name).start((20_000, -20_000, 0)).read()[-1] == pytest.approx((8000, -8000, 0), abs=400)


def test_no_sample_is_read_twice(name):
    bench = Bench(name).start()
    assert bench.read()
    bench.chip.stalled = True
    assert len(bench.read()) <= 1  # one may have come during the last read
    assert bench.read() == []


def test_the_other_range_reads_differently_within_a_probe_and_goes_back(name):
    bench = Bench(name).start()
    bench.driver.widen(True)
    assert bench.read(25)[-1][2] != pytest.approx(1000, abs=200)
    bench.driver.widen(False)
    assert bench.read(30)[-1] == about((0, 0, 1000))


def test_it_gives_100_new_samples_a_second_to_a_loop_that_is_not_punctual(name):
    """A chip with no FIFO fails this unless it samples well above 100 Hz."""
    bench = Bench(name).start(lambda t_ms: (t_ms % 1000 * 14 - 7000, 0, 0))
    turn_ms = 45 if bench.driver.BUFFERED else 10
    start_us, xs = bench.circuit.now_us, []
    for turn, late_ms in zip(range(1, 1800 // turn_ms + 1), itertools.cycle((0, 3, 1, 4, 0))):
        xs += [x for x, _, _ in bench.read(turn * turn_ms + late_ms - (bench.circuit.now_us - start_us) / 1000)]
    assert len(xs) == pytest.approx(180, rel=0.05)
    assert all(0 < (after - before) % 14_000 < 350 for before, after in itertools.pairwise(xs))


def test_a_long_stall_gives_32_samples_at_most(name):
    assert 1 <= len(Bench(name).start().read(2000)) <= 32


def test_it_starts_again_on_a_chip_that_kept_running(name):
    bench = Bench(name).start()
    bench.driver.widen(True)
    bench.circuit.wait(200_000)
    assert bench.start((1000, 0, 0)).read()[0] == about((1000, 0, 0))


def test_with_no_chip_it_raises_os_error(name):
    with pytest.raises(OSError):
        Bench(name, fake(name, answers=False)).driver.reset()


def test_it_refuses_another_chip_at_its_address_and_writes_nothing(name):
    with pytest.raises(ValueError):
        Bench(name, Bystander(fake(name).address)).driver.reset()
