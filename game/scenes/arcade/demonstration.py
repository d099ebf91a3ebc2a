"""What the menu shows when it is left alone: a few bouts between two rivals, then the top ten."""

import random
from collections.abc import Iterator

import pygame

from engine.arcade.offers import offer
from engine.bots.characters import CHARACTERS
from engine.bots.habits import in_character
from engine.deal import deal_game
from engine.record import About, Record
from engine.rules import Rules
from game.app import App
from game.app.page import Page
from game.present.tableau import Cue, Tone
from game.scenes.arcade import parts
from game.scenes.study.playback import Playback
from game.store.arcade_book import ArcadeBook
from game.ui import decor
from game.ui.i18n import _
from game.ui.widget import Painted, Widget, heading

GAME_SECONDS, TOP_TEN_SECONDS = 25.0, 7.0


class Demonstration(Page):
    """Any touch ends it."""

    is_menu = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.playback = Playback(app, _game())
        self.playback.look(0, open_hands=False)
        self.playback.toggle_playing()
        self._began, self._ends = app.now, app.now + GAME_SECONDS

    @property
    def is_playing(self) -> bool:
        return self.app.now < self._began + GAME_SECONDS and (
            self.playback.playing or not self.playback.board.at_rest
        )

    def resize(self) -> None:
        super().resize()
        self.playback.board.resize()
        self.playback.board.dress(cue=Cue(_("A demonstration. Press any key to play"), Tone.TASK))

    def handle(self, event: pygame.Event) -> bool:
        return True

    def update(self, dt: float) -> None:
        app = self.app
        if app.touched_at >= self._began or app.now > self._ends:
            app.pop()
        elif self.is_playing:
            self._ends = app.now + TOP_TEN_SECONDS
            self.playback.update(dt)
            self.dirty |= self.playback.board.dirty
        else:
            super().update(dt)

    def draw(self, surface: pygame.Surface, alpha: float) -> None:
        if self.is_playing:
            self.playback.board.draw(surface, alpha)
        else:
            super().draw(surface, alpha)

    def build(self) -> Iterator[Widget]:
        yield Painted((380, 50, 520, 700), decor.draw_board)
        yield heading((480, 76, 320, 40), _("Top ten"), "center")
        yield from parts.top_ten((410, 142, 460, 580), ArcadeBook().honours.top)


def _game() -> Record:
    cast = random.sample(range(len(CHARACTERS)), 2)
    rules = Rules(deck=24).with_charms(offer((), random.randbytes(32)) for _ in cast)
    deal = deal_game(rules, len(cast), random.randbytes(32), dealer=1)
    world = deal.world()
    while world.public.durak is None:
        seat = world.public.turn
        world.play(seat, in_character(cast[seat], "casual", world.view(seat)))
    about = About(levels=("casual",) * len(cast), avatars=tuple(cast))
    return Record(deal, world.public.log, tuple(CHARACTERS[each] for each in cast), about)
