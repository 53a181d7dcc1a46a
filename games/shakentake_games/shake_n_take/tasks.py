"""What a player should do next with each marker or egg that they hold."""

from enum import IntEnum, auto

from shakentake_games.shake_n_take.rules import ANY, Board, Set, ShakeNTake, Turn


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
            found.append((_hunters_task(kit.turn, game.boards[kit.turn.hunter]), kit))
    return sorted(found, key=lambda pair: pair[0])


def _shakers_task(turn: Turn) -> Task:
    if turn.alien_up:
        return Task.TAKE
    return Task.SHAKE if turn.may_shake else Task.WAIT


def _hunters_task(turn: Turn, board: Board) -> Task:
    if turn.shape is None:
        return Task.ROLL
    if turn.shape == ANY:
        return Task.PICK
    return Task.CIRCLE if board.left(turn.shape) else Task.REROLL
