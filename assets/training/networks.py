"""The player, which ships, and the critic, which sees hidden cards to make training less noisy."""

from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from assets.training.selfplay import LEGAL, SECRETS
from engine.bots.features import WORD, WORDS
from engine.bots.network import (
    CHANCE,
    TRAIT_WORDS,
    WEIGHTS,
    forward,
    move_logits,
    pack,
    trained_layers,
)

CHECKPOINT = "checkpoint.pt"
NEVER = -1e4  # The logit of an illegal action.
DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
# A GPU multiplies short numbers many times as fast. Most processors only emulate them.
SHORT = torch.bfloat16 if DEVICE.type == "cuda" else torch.float32
_PLACES = 1 << torch.arange(8, dtype=torch.uint8, device=DEVICE)

type Layers = list[tuple[Tensor, Tensor]]


class Networks(NamedTuple):
    player: Layers
    critic: Layers

    def parameters(self) -> list[Tensor]:
        return [part for layer in self.player + self.critic for part in layer]

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        torch.save(tuple(self), folder / CHECKPOINT)
        arrays = pack([(w.numpy(force=True), b.numpy(force=True)) for w, b in self.player])
        np.savez_compressed(folder / WEIGHTS, allow_pickle=False, **arrays)


def frozen(layers: Layers) -> Layers:
    """A copy that learning does not change."""
    return [(weights.detach().clone(), bias.detach().clone()) for weights, bias in layers]


def load_networks(folder: Path) -> Networks:
    return Networks(*torch.load(folder / CHECKPOINT, DEVICE))


def from_the_shipped(width: int | None, blocks: int | None) -> Networks:
    """The critic begins as the player's own estimate of its chance."""
    player = [(torch.tensor(weights), torch.tensor(bias)) for weights, bias in trained_layers()]
    weights, bias = player[-1]
    critic = [*player[:-1], (weights[:, CHANCE, None], bias[CHANCE, None])]
    shape = width or len(weights), blocks or len(player) // 2 - 1
    return Networks(grown(player, WORDS * WORD, *shape), grown(critic, SECRETS.stop * WORD, *shape))


def grown(old: Layers, inputs: int, width: int, blocks: int) -> Layers:
    """A larger network that gives the same answers: nothing new feeds anything old, as yet."""
    old_width, outputs = old[-1][0].shape
    sizes = [inputs, *[width] * (2 * blocks + 1), outputs]
    gains = [2.0, *[1.4, 0.3] * blocks, 0.0]
    new = [
        (torch.randn(fan_in, fan_out) * gain / fan_in**0.5, torch.zeros(fan_out))
        for (fan_in, fan_out), gain in zip(pairwise(sizes), gains, strict=True)
    ]
    for weights, _ in new[2:-1:2]:
        weights[:, :old_width] = 0
    kept = [*new[: len(old) - 1], new[-1]]
    for (weights, bias), (old_weights, old_bias) in zip(kept, old, strict=True):
        fan_in, fan_out = old_weights.shape
        weights[:, :fan_out] = 0
        weights[:fan_in, :fan_out], bias[:fan_out] = old_weights, old_bias
    return [(weights.to(DEVICE), bias.to(DEVICE)) for weights, bias in new]


def bits_of(words: Tensor) -> Tensor:
    """As `network.unpack`, wherever the tensor is."""
    octets = words.contiguous().view(torch.uint8).unflatten(1, (-1, 8))
    return ((octets[..., None] & _PLACES) != 0).flatten(2)[:, :, :WORD].to(SHORT).flatten(1)


def run(layers: Layers, bits: Tensor) -> Tensor:
    """Bits past the first layer's inputs are not shown to it."""
    short = [(weights.to(SHORT), bias.to(SHORT)) for weights, bias in layers]
    outputs: Tensor = forward(short, bits[:, : len(layers[0][0])])
    return outputs.float()


def policy_of(outputs: Tensor, rows: Tensor) -> Tensor:
    """The log chance of each action, from the player's outputs for these rows."""
    logits: Tensor = move_logits(outputs, bits_of(rows[:, TRAIT_WORDS]).float())
    return logits.masked_fill(bits_of(rows[:, LEGAL]) == 0, NEVER).log_softmax(1)
