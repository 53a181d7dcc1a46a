"""A person at a game's window, who acts only through real mouse and key events."""

from contextlib import contextmanager
from random import Random

from shakentake_art.figures import arc
from shakentake_games.shake_n_take.tasks import Task
from shakentake_games.shapes_up.rules import Phase
from shakentake_games.shapes_up.strategy import best_place, best_plan
from shakentake_sim.table import seating
from shakentake_sim.table.setup import Setup
from shakentake_sim.table.window import alien_board, app
from shakentake_sim.table.window.screen import ARROWS, SIZE, stepped
from shakentake_sim.table.window.shapes_up_controls import OWN_BOARD, STACKS
from shakentake_sim.window.display import open_window

import pygame  # isort: skip

LONGEST_WAIT_MS = 600_000


@contextmanager
def seated(game, players, seed=1, people=("",), kind=None, **choices):
    """`kind` is a kind of `Person`, and `choices` are those of a `Setup`. SDL's drivers must be set to "dummy"."""
    try:
        with seating.lay(Setup(game, players, seed, people, **choices)) as table:
            yield (kind or Person)(app.open_scene(table, open_window("test", SIZE)))
    finally:
        pygame.quit()


class Visitor:
    """Someone at any screen of the table."""

    def __init__(self, scene):
        self.scene = scene
        self.look()

    def look(self):
        self.scene.frame(0)

    def wait(self, ms):
        for _ in range(ms // seating.STEP_MS):
            self.scene.update(seating.STEP_MS)

    def key(self, key, kind=pygame.KEYDOWN):
        self._post(kind, key=key)

    def move(self, to):
        self._post(pygame.MOUSEMOTION, pos=(round(to[0]), round(to[1])))

    def press(self, at):
        # Frames are skipped to save time, so a button from the last one may be gone by now.
        if any(button.rect.collidepoint(at) for button in self.scene.buttons.values()):
            self.look()
        self.move(at)
        self._post(pygame.MOUSEBUTTONDOWN, pos=self.scene.pointer, button=pygame.BUTTON_LEFT)

    def release(self):
        self._post(pygame.MOUSEBUTTONUP, pos=self.scene.pointer, button=pygame.BUTTON_LEFT)

    def click(self, at):
        self.press(at)
        self.release()

    def click_button(self, name):
        self.look()
        self.click(self.scene.buttons[name].rect.center)

    def type(self, words):
        self._post(pygame.TEXTINPUT, text=words)

    def _post(self, kind, **values):
        pygame.event.post(pygame.Event(kind, values))
        self.wait(seating.STEP_MS)


class Person(Visitor):
    """Someone at a game, or all who share its mouse and keys."""

    def __init__(self, scene):
        self.game = scene.game
        self.random = Random(0)
        self.events = []
        hear = scene.on_event
        scene.on_event = lambda event: (self.events.append(event), hear(event))
        super().__init__(scene)

    def wait_for(self, condition):
        for _ in range(LONGEST_WAIT_MS // seating.STEP_MS):
            if condition():
                return self.look()
            self.wait(seating.STEP_MS)
        raise AssertionError("it never happened")

    def play_until(self, move, condition=None):
        """With no condition, until somebody wins."""
        for _ in range(5000):
            if condition() if condition else self.game.winners:
                return self.look()
            move()
            if self.scene.now_ms % 8000 < 200:
                self.look()
        raise AssertionError("it never happened")

    def drag(self, points):
        self.press(points[0])
        for point in points[1:]:
            self.move(point)

    def ring(self, alien, degrees=360):
        """Leaves the mouse button down."""
        self.drag([alien_board.to_px(point) for point in arc(alien.centre, alien.ring_radius_mm, 0, degrees, 16)])

    def catch(self, alien):
        self.ring(alien)
        self.release()

    def alien(self, shape):
        board = self.game.boards[self.scene.followed.turn.hunter]
        return board.aliens[board.left(shape)[0]]

    def play_shake_n_take(self):
        """One sensible move, or a moment's wait."""
        for task, kit in self.scene.tasks:
            if (task, kit) not in self.scene.tasks:
                break
            if task is Task.CIRCLE:
                self.catch(self.alien(kit.turn.shape))
            elif task is Task.PICK and not kit.shape_die.result_due:
                self.click_button(self.alien(None).shape)
            elif task in (Task.ROLL, Task.REROLL):
                self.click(self.scene.handles[kit.shape_die].home)
            elif task in (Task.SHAKE, Task.TAKE):
                self.key(pygame.K_SPACE)
        self.wait(200)

    def play_shapes_up(self):
        """One sensible move, or a moment's wait."""
        scene, game = self.scene, self.game
        if scene.may_rearrange and (plan := best_plan(game.boards[scene.front], game.aside[scene.front], self.random)):
            self.rearrange(plan)
        elif scene.may_roll:
            self.key(pygame.K_SPACE)
        elif scene.held and (place := best_place(game.boards[scene.front], scene.held, self.random)):
            self.click(OWN_BOARD.centre_of(place))
        elif scene.held:
            self.click_button("Keep for later")
        elif scene.persons_move and game.phase is Phase.STEAL:
            seat, place = game.takeable()[0]
            self.click(scene.boards[seat].centre_of(place))
        elif scene.persons_move and game.phase is Phase.DRAW:
            self.click(next(rect.center for kind, rect in STACKS.items() if game.tray[kind]))
        self.wait(200)

    def rearrange(self, plan):
        board = OWN_BOARD
        self.click_button("Move pieces")
        for place in plan.lifts:
            self.click(board.centre_of(place))
        for piece, place in plan.placings:
            if piece != self.scene.held:
                self.click(self.scene.shelf()[piece].center)
            self.click(board.centre_of(place))
        if not self.game.winners:
            self.click_button("Done")


class Clicker(Person):
    """Never drags, and never touches a key."""

    def catch(self, alien):
        self.click(alien_board.to_px(alien.centre))

    def key(self, key, kind=pygame.KEYDOWN):
        assert key == pygame.K_SPACE
        self.click(self.scene.handles[self.game.sets[0].egg].home)


class Typist(Person):
    """Never touches the mouse. Each click becomes the arrow keys that lead to the same place, and Enter."""

    def catch(self, alien):
        if (at := alien_board.to_px(alien.centre)) in self.scene.targets():
            self.click(at)

    def click(self, at):
        if not self.scene.by_keys:
            self.key(pygame.K_UP)
        self.look()
        for key in self._way_to(at):
            self.key(key)
        if self.scene.pointer == at:
            self.key(pygame.K_RETURN)

    def _way_to(self, at):
        stops = [
            *self.scene.targets(),
            *(rect.center for name, (rect, _) in self.scene.buttons.items() if name != "Pause"),
        ]
        ways, reached = {self.scene.pointer: []}, [self.scene.pointer]
        for start in reached:
            for key in ARROWS:
                if (stop := stepped(stops, start, key)) not in ways:
                    ways[stop] = [*ways[start], key]
                    reached.append(stop)
        return ways[at] if at in stops else []
