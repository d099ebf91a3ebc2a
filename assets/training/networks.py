"""The player, which ships, and the critic, which sees hidden cards to make training less noisy."""

from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from assets.training.selfplay import LEGAL, SECRETS
from engine.bots.features import WORD, WORDS
from engine.bots.network import OUTPUTS, TRAIT_WORDS, WEIGHTS, move_logits, pack, unpack

CHECKPOINT = "checkpoint.pt"
NEVER = -1e4  # The logit of an illegal action.

type Layers = list[tuple[Tensor, Tensor]]


class Networks(NamedTuple):
    player: Layers
    critic: Layers

    def parameters(self) -> list[Tensor]:
        return [part for layer in self.player + self.critic for part in layer]

    def snapshot(self) -> Networks:
        """A copy that learning does not change."""
        return Networks(
            *([(w.detach().clone(), b.detach().clone()) for w, b in net] for net in self)
        )

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        torch.save(tuple(self), folder / CHECKPOINT)
        arrays = pack([(w.detach().numpy(), b.detach().numpy()) for w, b in self.player])
        np.savez_compressed(folder / WEIGHTS, allow_pickle=False, **arrays)


def load_networks(folder: Path) -> Networks:
    return Networks(*torch.load(folder / CHECKPOINT))


def new_networks(width: int, blocks: int) -> Networks:
    return Networks(
        _new_layers(WORDS * WORD, width, blocks, OUTPUTS),
        _new_layers(SECRETS.stop * WORD, width, blocks, 1),
    )


def _new_layers(inputs: int, width: int, blocks: int, outputs: int) -> Layers:
    """Random layers in which each block, and the output, starts close to zero."""
    sizes = [inputs, *[width] * (2 * blocks + 1), outputs]
    gains = [2.0, *[1.4, 0.3] * blocks, 0.01]
    return [
        (torch.randn(fan_in, fan_out) * gain / fan_in**0.5, torch.zeros(fan_out))
        for (fan_in, fan_out), gain in zip(pairwise(sizes), gains, strict=True)
    ]


def bits_of(words: Tensor) -> Tensor:
    return torch.from_numpy(unpack(words.numpy()))


def policy_of(outputs: Tensor, rows: Tensor) -> Tensor:
    """The log chance of each action, from the player's outputs for these rows."""
    logits: Tensor = move_logits(outputs, bits_of(rows[:, TRAIT_WORDS]).float())
    return logits.masked_fill(bits_of(rows[:, LEGAL]) == 0, NEVER).log_softmax(1)
