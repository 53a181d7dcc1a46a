"""What a player should do next with each marker or egg that they hold."""

from enum import IntEnum, auto

from shakentake_games.shake_n_take.rules import Set, ShakeNTake, Turn


class Task(IntEnum):
    """The most pressing comes first."""

    TAKE = auto()
    PICK = auto()
    ROLL = auto()
    REROLL = auto()
    CIRCLE = auto()
    SHAKE = auto()
    WAIT = auto()


def tasks(game: ShakeNTake, seat: int | None) -> list[tuple[Task, Set]]:
    found = []
    for kit in game.sets:
        if seat == kit.turn.shaker:
            found.append((_shakers_task(kit.turn), kit))
        elif seat == kit.turn.hunter:
            found.append((Task[game.hunters_task(kit).upper()], kit))
    return sorted(found, key=lambda pair: pair[0])


def _shakers_task(turn: Turn) -> Task:
    if turn.alien_up:
        return Task.TAKE
    return Task.SHAKE if turn.may_shake else Task.WAIT
