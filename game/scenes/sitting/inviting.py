"""The host's window while phones are invited."""

from functools import partial

import pygame

from game.app import App
from game.present import wording
from game.present.answer import Answer
from game.present.banner import Banner
from game.ui import panels, theme
from game.ui.i18n import _
from net import Session, Stage
lazy from game.phone.phones import Phones

PATIENCE = 40.0  # seconds with no phone, after which the host is told what to check
_QUIET_ZONE = 3  # modules of clear margin, which a camera needs


class Inviting:
    def __init__(self, app: App, session: Session) -> None:
        self.app, self.session = app, session
        self.phones: Phones | None = None
        self._choice = 0
        self._invited_at = 0.0
        self._has_resumed = False
        self._code: tuple[str, pygame.Surface] | None = None
        self._dealt_after = -1

    @property
    def address(self) -> str:
        """The one that the code is for; or nothing, while no phone is invited."""
        addresses = self.phones.addresses if self.phones else []
        return addresses[self._choice % len(addresses)] if addresses else ""

    @property
    def is_overdue(self) -> bool:
        is_late = self.app.now > self._invited_at + PATIENCE
        return bool(self.phones and is_late and not self.phones.has_been_reached)

    @property
    def is_the_table(self) -> bool:
        """Whether this window has no seat, and shows only what everybody may see."""
        state = self.session.state
        return state.is_host and state.seat is None and not (state.me and state.me.asking)

    def invite(self) -> None:
        try:
            if not self.phones:
                self.phones, self._invited_at = Phones(self.session), self.app.now
        except OSError as error:
            words = _("Phones cannot be invited: {cause}")
            self.app.toast(words.format(cause=wording.error_words(_, error)), alarm=True)

    def try_next_address(self) -> None:
        self._choice += 1

    def withdraw(self) -> None:
        if self.phones:
            self.phones.withdraw()
        self.phones = None

    def close(self) -> None:
        if self.phones:
            self.phones.close()
        self.phones = None

    def update(self) -> None:
        state = self.session.state
        if not self._has_resumed and state.invitation and not self.phones:
            self.invite()
        self._has_resumed = True
        if not state.is_host:
            self.close()
        elif self.is_the_table:
            self._deal_when_ready()

    def banner(self) -> Banner | None:
        if not (self.phones and (claim := self.phones.claim)):
            return None
        settle = partial(self.phones.settle, claim)
        answers = (
            Answer(_("Give it back"), partial(settle, True)),
            Answer(_("No"), partial(settle, False)),
        )
        words = _("A phone asks for the seat of {name}.").format(name=claim.player.name)
        return Banner("phone", words, answers, stops_play=False, rings=True)

    def paint_code(self, surface: pygame.Surface, rect: pygame.Rect, scale: float) -> None:
        if not (self.phones and self.address):
            return
        link = self.phones.link(self.address)
        if not self._code or self._code[0] != link:
            rows = self.phones.qr_code(self.address).matrix
            shades = bytes(0 if is_dark else 255 for row in rows for is_dark in row for _ in "rgb")
            self._code = link, pygame.image.frombytes(shades, (len(rows), len(rows)), "RGB")
        code = self._code[1]
        image = pygame.transform.scale_by(code, rect.width // (code.width + 2 * _QUIET_ZONE) or 1)
        panels.flat(theme.WHITE, 10).draw(surface, rect, scale)
        surface.blit(image, image.get_rect(center=rect.center))

    def _deal_when_ready(self) -> None:
        """Nobody need get up and go to the laptop."""
        table = self.session.state.table
        if not table or table.stage is not Stage.LOBBY or table.games == self._dealt_after:
            return
        people = [player for player in table.players if player.is_attending]
        if people and all(each.ready for each in people) and (table.games or all(table.seats)):
            self._dealt_after = table.games
            self.session.start()
