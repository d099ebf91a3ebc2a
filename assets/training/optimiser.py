"""Gradient steps: Muon for the matrices, as it needs fewer games than Adam, and Adam for the rest.

PyTorch's own Muon computes in bfloat16, which most processors only emulate.
"""

from collections.abc import Sequence

import torch
from torch import Tensor

MOMENTUM = 0.9
WEIGHT_DECAY = 0.04
STEP_SIZE = 0.25  # the root mean square of a step, as Adam's is, so that one rate serves both
FLOOR = 1e-5  # Directions this much weaker than the strongest are rounding errors.


class Optimiser:
    def __init__(self, parameters: Sequence[Tensor]) -> None:
        self._momenta = {p: torch.zeros_like(p) for p in parameters if p.squeeze().dim() == 2}
        others = [p for p in parameters if p not in self._momenta]
        self._adam = torch.optim.AdamW(others, betas=(MOMENTUM, 0.99), weight_decay=WEIGHT_DECAY)

    def step(self, gradients: dict[Tensor, Tensor], rate: float) -> None:
        for parameter, gradient in gradients.items():
            if (momentum := self._momenta.get(parameter)) is None:
                parameter.grad = gradient
                continue
            momentum.lerp_(gradient, 1 - MOMENTUM)
            direction = _orthogonal(gradient.lerp(momentum, MOMENTUM))
            size = STEP_SIZE * direction.numel() ** 0.5 / float(direction.norm())
            parameter.data.mul_(1 - rate * WEIGHT_DECAY).sub_(direction, alpha=rate * size)
        self._adam.param_groups[0]["lr"] = rate
        self._adam.step()


def _orthogonal(matrix: Tensor) -> Tensor:
    """The same directions, each given the same strength."""
    if len(matrix) < len(matrix.T):
        return _orthogonal(matrix.T).T
    strengths, directions = torch.linalg.eigh(matrix.T @ matrix)
    scales = (strengths.clip(min=0) + FLOOR * strengths[-1]).rsqrt()
    evened: Tensor = matrix @ (directions * scales @ directions.T)
    return evened
