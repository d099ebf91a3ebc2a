"""One round of the verified shuffle, as the host runs it: commitments first, then the values."""

from net.protocol.fairness import Seal, Terms, commitment
from net.protocol.messages import Commit

TIME_TO_ANSWER = 10.0


class Shuffling:
    def __init__(self, terms: Terms, value: bytes, players: list[int], now: float) -> None:
        self.terms = terms
        self.players = players
        self.round = commitment(value)
        self.deadline = now + TIME_TO_ANSWER
        self.seal: Seal | None = None
        self._value = value
        self._commitments: dict[int, bytes] = {}
        self._values: dict[int, bytes] = {}

    @property
    def awaited(self) -> list[int]:
        answered = self._values if self.seal else self._commitments
        return [player for player in self.players if player not in answered]

    @property
    def values(self) -> tuple[bytes, ...]:
        return (self._value, *(self._values[player] for player in self.players))

    def commit(self, player: int, message: Commit) -> None:
        if not self.seal and message.round == self.round and player in self.awaited:
            self._commitments[player] = message.commitment

    def close_commitments(self) -> Seal:
        commitments = (self._commitments[player] for player in self.players)
        self.seal = Seal(self.terms, (self.round, *commitments))
        return self.seal

    def reveal(self, player: int, value: bytes) -> None:
        if self.seal and commitment(value) == self._commitments.get(player):
            self._values[player] = value
