"""Playing a round of decisions at every table, and judging each by what came after it."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from assets.training.bits import Bits
from assets.training.networks import Networks, policy_of
from assets.training.selfplay import COLUMNS, ENDED, SEAT, SEATS, SECRETS, TRIAL, Tables
from engine.bots.network import forward

# Short rounds keep the network that played close to the one that learns, which matters most.
STEPS_A_ROUND = 24
TRACE = 0.6  # The λ of generalised advantage estimation.


@dataclass
class Steps:
    """Decisions made. The first axes are the step and the table."""

    rows: Tensor
    actions: Tensor
    log_chances: Tensor
    values: Tensor
    payoffs: Tensor  # of the game that ended just before


@dataclass
class Lessons:
    """Decisions in random order, each with how much better it turned out than was expected."""

    rows: Tensor
    actions: Tensor
    log_chances: Tensor
    returns: Tensor
    advantages: Tensor


def play_round(tables: Tables, networks: Networks) -> Steps:
    """Trial games get the likeliest action, and the others one drawn from the policy."""
    steps = []
    for _ in range(STEPS_A_ROUND):
        rows = torch.from_numpy(np.fromiter(tables.rows, np.int64)).view(-1, COLUMNS)
        payoffs = torch.zeros(len(rows), SEATS)
        for table, paid in tables.finished:
            payoffs[table, : len(paid)] = torch.tensor(paid)
        bits = Bits(rows[:, : SECRETS.stop])
        policy = policy_of(forward(networks.player, bits), rows)
        shares = policy.softmax(1).cumsum(1)
        actions = torch.searchsorted(shares, (1 - torch.rand(len(rows), 1)) * shares[:, -1:])
        trials = rows[:, TRIAL] != 0
        actions[trials] = policy[trials].argmax(1, keepdim=True)
        values = forward(networks.critic, bits)[:, 0].sigmoid()
        steps.append((rows, actions[:, 0], policy.gather(1, actions)[:, 0], values, payoffs))
        tables.play(actions[:, 0].tolist())
    return Steps(*map(torch.stack, zip(*steps, strict=True)))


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
