"""The network's simulated evenings, with one guest's real window drawing all that befalls it.

Run `python -m tests.game.simulation --games 300`. A failure names its seed, for `--seed`.
"""

import os
import tempfile

import pygame

from game.scenes.play.table import TableScene
from net.protocol.table import Stage
from net.session.state import Status
from tests.game.driver import Driver
from tests.net import simulation

KEYS = (pygame.K_l, pygame.K_l, pygame.K_r, pygame.K_c, pygame.K_x, pygame.K_ESCAPE)


class Overheard:
    """A session whose events the simulation has polled, and whose end it decides."""

    def __init__(self, session):
        self.session, self.events = session, []

    def __getattr__(self, name):
        return getattr(self.session, name)

    def poll(self):
        events, self.events = self.events, []
        return events

    def close(self):
        pass


class Window(simulation.Player):
    def __init__(self, evening, name):
        super().__init__(evening, name)
        self.driver, self.sitting = Driver(evening.folder / "window"), None
        self.driver.app.settings.name = name
        self.driver.app.settings.reduced_motion = True
        self.driver.app.go.menu()

    def attach(self, session):
        super().attach(session)
        if self.sitting:
            self.sitting.close()
        self.driver.app.go.sit(Overheard(session))
        self.sitting = self.driver.app.go.sitting

    def finish(self):
        super().finish()
        self.driver.close()

    def step(self, events):
        super().step(events)
        app, state = self.driver.app, self.state
        self.sitting.session.events += events
        app.step(simulation.TICK)
        if self.rng.random() < 0.05 and self.sitting.at_table:
            self.driver.key(self.rng.choice(KEYS))
        if isinstance(app.scene, TableScene) and state.status is Status.ONLINE:
            board = app.scene.board
            assert len(board.dressing.sitters) == board.picture.seats, "a roster on another game"
            is_dead = state.table.stage is Stage.LOBBY and self.public.durak is None
            self.dead_steps = self.dead_steps + 1 if is_dead else 0
            assert self.dead_steps < 50, "a dead game is on show"

    dead_steps = 0


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["DURAK_HOME"] = home
        simulation.main(Window)
