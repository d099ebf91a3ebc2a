"""Proximal policy optimisation, with a critic that sees the hidden cards."""

from dataclasses import dataclass
from itertools import pairwise

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from assets.training.selfplay import ENDED, LEGAL, SEAT, SEATS, SECRETS, TRIAL
from engine.bots.features import PLANES, WORD, WORDS
from engine.bots.network import CHANCE, MOVES, OUTPUTS, RIVAL, forward

TRACE = 0.75  # The λ of generalised advantage estimation.
CLIP = 0.2
GUESS_WEIGHT = 2.0
SUIT_SHARING = 3.0
NEVER = -1e4  # The logit of an illegal action.

Layers = list[tuple[Tensor, Tensor]]


@dataclass
class Steps:
    """Decisions made. The first axes are the step and the game until `judge` flattens them."""

    rows: Tensor
    actions: Tensor
    log_chances: Tensor
    values: Tensor
    payoffs: Tensor


@dataclass
class Lessons:
    """Decisions in random order, each with how much better it turned out than was expected."""

    rows: Tensor
    actions: Tensor
    log_chances: Tensor
    returns: Tensor
    advantages: Tensor


def new_layers(inputs: int, width: int, blocks: int, outputs: int) -> Layers:
    """Random layers in which each block, and the output, starts close to zero."""
    sizes = [inputs, *[width] * (2 * blocks + 1), outputs]
    gains = [2.0, *[1.4, 0.3] * blocks, 0.01]
    return [
        (torch.randn(fan_in, fan_out) * gain / fan_in**0.5, torch.zeros(fan_out))
        for (fan_in, fan_out), gain in zip(pairwise(sizes), gains, strict=True)
    ]


def new_networks(width: int, blocks: int) -> dict[str, Layers]:
    return {
        "player": new_layers(WORDS * WORD, width, blocks, OUTPUTS),
        "critic": new_layers(SECRETS.stop * WORD, width, blocks, 8),
    }


class Learner:
    """The player, which ships, and the critic, which only makes its training less noisy."""

    def __init__(self, networks: dict[str, Layers], device: torch.device) -> None:
        self.networks = {
            name: [(w.to(device).requires_grad_(), b.to(device).requires_grad_()) for w, b in net]
            for name, net in networks.items()
        }
        self._parameters = [p for net in self.networks.values() for layer in net for p in layer]
        self._optimiser = torch.optim.AdamW(
            self._parameters, betas=(0.9, 0.99), weight_decay=0.02, fused=True
        )
        self._precision = torch.bfloat16 if device.type == "cuda" else torch.float32
        self._bits = torch.arange(8, device=device, dtype=torch.uint8)

    def act(self, rows: Tensor) -> tuple[Tensor, Tensor]:
        """An action for each row, and its log chance. A trial game gets the likeliest."""
        with torch.no_grad():
            policy = self._policy(self._run("player", self._unpack(rows[:, :WORDS])), rows)
        noise = -(-torch.rand_like(policy).clip(1e-9, 1 - 1e-7).log()).log()
        actions = (policy + noise * (rows[:, TRIAL, None] == 0)).argmax(1)
        return actions, policy.gather(1, actions[:, None])[:, 0]

    def value(self, rows: Tensor) -> Tensor:
        with torch.no_grad():
            return self._run("critic", self._unpack(rows[:, : SECRETS.stop]))[:, 0].sigmoid()

    def learn(self, lessons: Lessons, part: slice, rate: float, curiosity: float) -> Tensor:
        """One gradient step. Returns the entropy, the critic's loss and the share clipped."""
        rows, returns = lessons.rows[part], lessons.returns[part]
        bits = self._unpack(rows[:, : SECRETS.stop])
        outputs = self._run("player", bits[:, : WORDS * WORD])
        policy = self._policy(outputs, rows)
        chosen = policy.gather(1, lessons.actions[part, None])[:, 0]
        ratio = (chosen - lessons.log_chances[part]).exp()
        advantages = lessons.advantages[part]
        gain = torch.minimum(ratio * advantages, ratio.clip(1 - CLIP, 1 + CLIP) * advantages)
        entropy = -(policy.exp() * policy).sum(1).mean()
        critic_loss = cross_entropy(self._run("critic", bits)[:, 0], returns)
        rivals_hand = bits[:, WORDS * WORD : (WORDS + 1) * WORD].float()
        loss = (
            critic_loss
            + cross_entropy(outputs[:, CHANCE], returns)
            + GUESS_WEIGHT * cross_entropy(outputs[:, RIVAL], rivals_hand)
            - gain.mean()
            - curiosity * entropy
        )
        self._optimiser.param_groups[0]["lr"] = rate
        self._optimiser.zero_grad()
        loss.backward()
        for layers in self.networks.values():
            _share_among_suits(layers[0][0].grad, slice(PLANES * WORD))
        _share_among_suits(self.networks["player"][-1][0].grad.T, slice(3 * WORD))
        torch.nn.utils.clip_grad_norm_(self._parameters, 1.0)
        self._optimiser.step()
        return torch.stack(
            [entropy, critic_loss, ((ratio - 1).abs() > CLIP).float().mean()]
        ).detach()

    def _unpack(self, words: Tensor) -> Tensor:
        octets = words.contiguous().view(torch.uint8)
        bits = (octets[:, :, None] >> self._bits & 1).view(len(words), -1, 64)
        return bits[:, :, :WORD].to(self._precision).flatten(1)

    def _run(self, name: str, inputs: Tensor) -> Tensor:
        layers = [(w.to(self._precision), b.to(self._precision)) for w, b in self.networks[name]]
        return forward(layers, inputs).float()

    def _policy(self, outputs: Tensor, rows: Tensor) -> Tensor:
        illegal = self._unpack(rows[:, LEGAL]) == 0
        return outputs[:, MOVES].masked_fill(illegal, NEVER).log_softmax(1)


def _share_among_suits(gradient: Tensor, cards: slice) -> None:
    """What is learnt about a card is mostly true of its rank in the other plain suits too."""
    plain = gradient[cards].unflatten(0, (-1, 4))[:, 1:]
    plain += SUIT_SHARING * plain.mean(1, keepdim=True)
    plain /= 1 + SUIT_SHARING


def judge(steps: Steps) -> Lessons:
    """Follow each seat's own decisions backwards, and credit each with what came after it."""
    values = steps.values
    later_value = values.new_zeros(values.shape[1], SEATS)
    later_advantage = torch.zeros_like(later_value)
    followed = torch.zeros_like(later_value, dtype=torch.bool)
    advantages = torch.zeros_like(values)
    usable = steps.rows[:, :, TRIAL] == 0
    for step in reversed(range(len(values))):
        seat = steps.rows[step, :, SEAT, None]
        value, has_sequel = values[step, :, None], followed.gather(1, seat)
        later = (later_value + TRACE * later_advantage).gather(1, seat)
        advantage = (later - value) * has_sequel
        advantages[step] = advantage[:, 0]
        usable[step] &= has_sequel[:, 0]
        # Where this row opens a new game, the rows before it lead to the old game's payoffs.
        ended = steps.rows[step, :, ENDED, None] != 0
        later_value = torch.where(ended, steps.payoffs[step], later_value.scatter(1, seat, value))
        later_advantage = later_advantage.scatter(1, seat, advantage) * ~ended
        followed = followed.scatter(1, seat, True) | ended
    order = usable.flatten().nonzero()[:, 0]
    order = order[torch.randperm(len(order), device=order.device)]
    chosen = advantages.flatten()[order]
    return Lessons(
        rows=steps.rows.flatten(0, 1)[order],
        actions=steps.actions.flatten()[order],
        log_chances=steps.log_chances.flatten()[order],
        returns=values.flatten()[order] + chosen,
        advantages=(chosen - chosen.mean()) / chosen.std(),
    )
