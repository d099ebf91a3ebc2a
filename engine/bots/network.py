"""The network behind `master`: from what a seat knows to its move, its chance and a guess."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from engine.bots.actions import ACTIONS
from engine.bots.features import PLANES, WORD
from engine.bots.traits import TRAITS

type Floats = NDArray[np.float32]

# The last layer holds four heads side by side.
MOVES = slice(0, ACTIONS)
RIVAL = slice(ACTIONS, ACTIONS + WORD)
# What each trait of a card adds to attacking, covering and transferring with it.
TASTES = slice(RIVAL.stop, RIVAL.stop + 3 * TRAITS)
CHANCE = TASTES.stop
OUTPUTS = CHANCE + 1
TRAIT_WORDS = slice(PLANES - TRAITS, PLANES)

WEIGHTS = "master.npz"


class Opinions(NamedTuple):
    """The network's three answers, with one row for each position."""

    moves: Floats  # A logit for each action.
    rival: Floats  # For each card, the logit that the rival hides it.
    chance: Floats  # The chance of not being the durak.


def forward(layers: Sequence[tuple[Any, Any]], inputs: Any) -> Any:
    """A residual perceptron, written so that it runs on numpy arrays and torch tensors alike."""

    def apply(index: int, values: Any) -> Any:
        weights, bias = layers[index]
        return values @ weights + bias

    state = apply(0, inputs)
    for index in range(1, len(layers) - 1, 2):
        state = state + apply(index + 1, apply(index, state.clip(min=0)).clip(min=0))
    return apply(-1, state.clip(min=0))


def move_logits(outputs: Any, traits: Any) -> Any:
    """Each action's own logit, and for a single card what its traits add."""
    count = len(outputs)
    added = outputs[:, TASTES].reshape(count, 3, TRAITS) @ traits.reshape(count, TRAITS, WORD)
    logits = outputs[:, MOVES] + 0
    logits[:, : 3 * WORD] += added.reshape(count, -1)
    return logits


def unpack(rows: ArrayLike) -> NDArray[np.uint8]:
    """Each row's numbers as `WORD` bits each, side by side."""
    octets = np.array(rows, dtype="<u8")[:, :, None].view(np.uint8)
    return np.unpackbits(octets, axis=2, count=WORD, bitorder="little").reshape(len(octets), -1)


def consult(rows: Sequence[Sequence[int]]) -> Opinions:
    """Run the trained network on a batch of `features.encode` rows."""
    bits = unpack(rows).astype(np.float32)
    outputs = forward(trained_layers(), bits)
    logits = move_logits(outputs, bits[:, TRAIT_WORDS.start * WORD : TRAIT_WORDS.stop * WORD])
    chance = (1 + np.tanh(outputs[:, CHANCE] / 2)) / 2
    return Opinions(logits, outputs[:, RIVAL], chance)


def pack(layers: Sequence[tuple[Floats, Floats]]) -> dict[str, NDArray[Any]]:
    """The arrays of a weights file: one byte a weight, with a scale for each neuron."""
    arrays: dict[str, NDArray[Any]] = {}
    for index, (weights, bias) in enumerate(layers):
        scale = np.abs(weights).max(axis=0).clip(min=1e-12) / 127
        arrays[f"weights{index}"] = np.round(weights / scale).astype(np.int8)
        arrays[f"scale{index}"] = scale
        arrays[f"bias{index}"] = bias
    return arrays


@cache
def trained_layers() -> list[tuple[Floats, Floats]]:
    """The weights that ship with the package, read on first use."""
    with files("engine.bots").joinpath(WEIGHTS).open("rb") as file, np.load(file) as arrays:
        return [
            (arrays[f"weights{index}"] * arrays[f"scale{index}"], arrays[f"bias{index}"])
            for index in range(len(arrays) // 3)
        ]
