"""A second referee, who sees only a game's events, as a reader of `table --json` does."""

from shakentake_games.shapes_up.board import NEIGHBOURS


def _check_record(events):
    times_ms = [event["t_ms"] for event in events]
    assert times_ms == sorted(times_ms)
    names = [event["event"] for event in events]
    assert (names[0], names.index("win")) == ("start", len(names) - 1)
    assert events[-1]["players"]


def check_shake_n_take(events, alien_counts):
    players = len(alien_counts)
    _check_record(events)
    turns, captured = {}, [set() for _ in range(players)]
    for event in events[1:-1]:
        name, turn = event["event"], turns.get(event["set"])
        if name in ("link", "top"):
            continue
        if name == "turn":
            assert event["shaker"] == (event["hunter"] + 1) % players
            assert turn is None or (turn["taken"] and event["hunter"] == turn["shaker"])
            turns[event["set"]] = {**event, "shape": None, "egg": None, "taken": False}
            continue
        by_shaker = name in ("take", "void") or event.get("die") == "egg"
        assert event["player"] == turn["shaker" if by_shaker else "hunter"]
        if name == "roll" and by_shaker:
            assert turn["shape"]
            turn["egg"] = event["face"]
        elif name in ("roll", "pick"):
            assert name == "roll" or turn["shape"] == "any"
            turn["shape"] = event["face"]
        elif name == "take":
            assert turn["egg"] == "alien"
            turn["taken"] = True
        elif name == "capture":
            assert event["shape"] == turn["shape"]
            assert event["alien"] not in captured[event["player"]]
            captured[event["player"]].add(event["alien"])
    assert len(turns) == (2 if players >= 6 else 1)
    assert events[-1]["scores"] == [len(board) for board in captured]
    assert events[-1]["players"] == [seat for seat in range(players) if len(captured[seat]) == alien_counts[seat]]


def check_shapes_up(events, players):
    _check_record(events)
    colours, player = [{} for _ in range(players)], -1
    for event in events[1:-1]:
        if event["event"] == "turn":
            player = (player + 1) % players
        assert event["player"] == player
        board = colours[event.get("owner", player)]
        if event["event"] == "place":
            assert not board.keys() & event["slots"]
            assert event["colour"] not in [board.get(other) for slot in event["slots"] for other in NEIGHBOURS[slot]]
            board.update(dict.fromkeys(event["slots"], event["colour"]))
        elif event["event"] in ("lift", "take"):
            assert {board.pop(slot) for slot in event["slots"]} == {event["colour"]}
    win, scores = events[-1], [len(board) for board in colours]
    assert win["scores"] == scores
    assert win["players"] == [seat for seat in range(players) if scores[seat] == max(scores)]
    assert (max(scores) == 32) == (win["reason"] == "full")
