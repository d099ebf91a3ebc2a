"""The code that phones scan, and what to do when none comes."""

from collections.abc import Iterator

from game.app.page import Sheet
from game.scenes.sitting.sitting import Sitting
from game.ui import panels, theme
from game.ui.controls import Button, Toggle
from game.ui.i18n import _
from game.ui.widget import Label, Painted, Widget, columns, note
from net import Stage

_CODE = 440


class InvitationSheet(Sheet):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting.app)
        self.session, self.inviting = sitting.session, sitting.inviting
        self.inviting.invite()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.inviting.banner():  # which is under this sheet
            self.back()

    def build(self) -> Iterator[Widget]:
        yield from self.board(1100, 660, _("Invite phones"))
        x, y, width, height = self.inside
        inviting, table = self.inviting, self.session.state.table
        renew, withdraw, close = columns((x, y + height - 52, width, 52), 3)
        yield Button(close, _("OK"), self.back, panels.RED, default=True)
        if not (inviting.phones and table):
            return
        yield Button(renew, _("New invitation"), inviting.phones.renew, size=theme.SMALL)
        yield Button(withdraw, _("Close to phones"), self._withdraw, size=theme.SMALL)
        yield Painted((x, y, _CODE, _CODE), inviting.paint_code)
        x, width = x + _CODE + 36, width - _CODE - 36
        words = _("Join this computer's Wi-Fi, and point the phone's camera at the code.")
        yield Label((x, y, width, 64), words, theme.HEADING, wrap=True)
        yield note((x, y + 76, width, 26), _("Or open this address, and type the number:"))
        yield Label((x, y + 104, width, 40), inviting.address, 30, theme.CREAM, "bold")
        code = inviting.phones.invitation.code
        yield Label((x, y + 146, width, 52), f"{code[:3]} {code[3:]}", 44, theme.GOLD, "display")
        if inviting.is_overdue:
            words = _(
                "No phone has come. Check that it is on the same Wi-Fi, and not on mobile data, "
                "a guest network or a VPN, and that this computer's firewall lets the game through."
            )
            yield Label((x, y + 212, width, 104), words, theme.SMALL, theme.CORAL, wrap=True)
            if len(inviting.phones.addresses) > 1:
                words, other = _("Try this computer's next address"), inviting.try_next_address
                yield Button((x, y + 322, width, 46), words, other, panels.GOLD, size=theme.SMALL)
        elif names := ", ".join(each.name for each in table.everyone if each.is_lodger):
            words = _("On phones: {names}").format(names=names)
            yield Label((x, y + 222, width, 130), words, theme.BODY, theme.MINT, wrap=True)
        if self.session.state.me:
            yield Toggle(
                (x, y + _CODE - 50, width, 46),
                _("This screen is only the table"),
                inviting.is_the_table,
                lambda is_on: self.session.ask_for_seat(not is_on),
                enabled=table.stage is Stage.LOBBY,
            )

    def _withdraw(self) -> None:
        self.inviting.withdraw()
        self.back()
