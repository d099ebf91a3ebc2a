"""How much a sender may still send: a token bucket."""


class Allowance:
    def __init__(self, rate: float, burst: float) -> None:
        self._rate = rate
        self._burst = burst
        self._left = burst
        self._counted_at = 0.0

    def spend(self, now: float, cost: float = 1.0) -> bool:
        """Take `cost` from the allowance, or answer that there is not enough."""
        self.earn(max(0.0, now - self._counted_at) * self._rate)
        self._counted_at = now
        if self._left < cost:
            return False
        self._left -= cost
        return True

    def earn(self, amount: float) -> None:
        self._left = min(self._burst, self._left + amount)
