"""Rows of bits as a network's input. Nine in ten are zero, so only the others are visited."""

from functools import cached_property
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import embedding_bag, pad

from engine.bots.network import unpack


class Bits:
    """Multiplies like a matrix of zeros and ones. Bits past the last row of weights are ignored."""

    def __init__(self, words: Tensor) -> None:
        bits = unpack(words.numpy())
        self._height, self._width = bits.shape
        places = np.flatnonzero(bits.view(bool)).astype(np.int32)
        self._rows = places // self._width
        self._columns = places - self._rows * self._width
        self.by_row = _bags(self._columns, self._rows, self._height)

    @cached_property
    def by_column(self) -> tuple[Tensor, Tensor]:
        order = self._columns.astype(np.int16).argsort(kind="stable")
        return _bags(self._rows[order], self._columns[order], self._width)

    def __matmul__(self, weights: Tensor) -> Any:
        return _Product.apply(self, pad(weights, (0, 0, 0, self._width - len(weights))))


def _bags(members: NDArray[np.int32], bags: NDArray[np.int32], count: int) -> tuple[Tensor, Tensor]:
    starts = bags.searchsorted(np.arange(count, dtype=np.int32)).astype(np.int32)
    return torch.from_numpy(members), torch.from_numpy(starts)


def _sums(bags: tuple[Tensor, Tensor], table: Tensor) -> Tensor:
    return embedding_bag(bags[0], table.detach().contiguous(), bags[1], mode="sum")


class _Product(torch.autograd.Function):  # type: ignore[misc]
    """`embedding_bag` has a gradient of its own, which takes ten times as long."""

    @staticmethod
    def forward(context: Any, bits: Bits, weights: Tensor) -> Tensor:
        context.bits = bits
        return _sums(bits.by_row, weights)

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[None, Tensor]:
        return None, _sums(context.bits.by_column, gradients[0])
