"""How far back a takeback may go: never across a draw from the talon."""

from engine.cards import Seat
from engine.public import Public


class Trail:
    """The position before each move since the last draw, with who moved."""

    def __init__(self) -> None:
        self._before: list[tuple[Seat, Public]] = []

    def note(self, seat: Seat, before: Public, after: Public) -> None:
        if before.talon == after.talon and after.durak is None:
            self._before.append((seat, before))
        else:
            self._before.clear()

    def reaches(self, seat: Seat, back: int) -> bool:
        """Whether the move that many ago was that seat's, and can be taken back."""
        return 0 < back <= len(self._before) and self._before[-back][0] == seat

    def go_back(self, seat: Seat, back: int) -> Public:
        """Raises `ValueError`."""
        if not self.reaches(seat, back):
            raise ValueError("that move cannot be taken back")
        _, public = self._before[-back]
        del self._before[-back:]
        return public
