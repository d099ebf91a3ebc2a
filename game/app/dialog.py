"""A question or a message over any scene, with a row of answers."""

from collections.abc import Callable, Iterator
from functools import partial

from game.app.app import App
from game.app.page import Sheet
from game.present.answer import Answer
from game.ui import panels, text, theme
from game.ui.controls import Button
from game.ui.field import TextField
from game.ui.i18n import _
from game.ui.widget import Label, Widget, columns

_WIDTH = 660
_WIDTH_AN_ANSWER = 270
_TALLEST_MESSAGE = 380
_WIDEST_BUTTON = 280


class Dialog(Sheet):
    """The first answer is the default, and Escape gives the last. With none, it can only close."""

    closes_outside = False
    extra_height = 0.0

    def __init__(self, app: App, title: str, message: str, *answers: Answer) -> None:
        super().__init__(app)
        self.title, self.message = title, message
        self.answers = answers or (Answer(_("Close")),)

    def answer(self, answer: Answer) -> None:
        self.app.close(self)
        answer.action()

    def back(self) -> None:
        self.answer(self.answers[-1])

    def build(self) -> Iterator[Widget]:
        wide = max(_WIDTH, _WIDTH_AN_ANSWER * len(self.answers))
        # Measured a little narrow, since text does not scale exactly with the window.
        room = wide - 3 * theme.PADDING
        tall = min(text.height(self.message, theme.BODY, room) + 6, _TALLEST_MESSAGE)
        yield from self.board(wide, tall + self.extra_height + 212, self.title)
        x, y, width, height = self.inside
        yield Label((x, y, width, tall), self.message, align="center", wrap=True, middle=True)
        row = min(width, _WIDEST_BUTTON * len(self.answers))
        foot = (x + (width - row) / 2, y + height - theme.BUTTON_HEIGHT, row, theme.BUTTON_HEIGHT)
        for box, answer in zip(columns(foot, len(self.answers)), self.answers, strict=True):
            panel = panels.RED if answer is self.answers[0] else panels.PLATE
            yield Button(box, answer.words, partial(self.answer, answer), panel)


class Prompt(Dialog):
    """Asks for a line of text, and gives it to `accept`."""

    extra_height = 68

    def __init__(
        self,
        app: App,
        title: str,
        message: str,
        accept: Callable[[str], object],
        limit: int,
        value: str = "",
        secret: bool = False,
    ) -> None:
        answers = Answer(_("OK"), lambda: accept(self.value)), Answer(_("Cancel"))
        super().__init__(app, title, message, *answers)
        self.value, self.limit, self.secret = value, limit, secret

    def build(self) -> Iterator[Widget]:
        yield from super().build()
        x, y, width, height = self.inside
        yield TextField(
            (x + 74, y + height - 132, width - 148, 50),
            self.value,
            partial(setattr, self, "value"),
            self.limit,
            submit=partial(self.answer, self.answers[0]),
            secret=self.secret,
            default=True,
        )
