"""Deciding at every table, and judging each decision by what came after it."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from assets.training.crew import UNPAID
from assets.training.networks import Layers, Networks, bits_of, policy_of, run
from assets.training.selfplay import IS_PAST, SEAT, SECRETS

# A decision waits this many steps for its sequels. Waiting longer would leave the network that
# played too far behind the one that learns.
HORIZON = 14
TRACE = 0.6  # The λ of generalised advantage estimation.


class Decision(NamedTuple):
    """One decision at each table."""

    rows: Tensor
    payoffs: Tensor  # for each seat, as the step before settled them
    actions: Tensor
    log_chances: Tensor
    values: Tensor


class Lessons(NamedTuple):
    """Decisions, each with how much better it turned out than was expected."""

    rows: Tensor
    actions: Tensor
    log_chances: Tensor
    returns: Tensor
    advantages: Tensor


def decide(rows: Tensor, payoffs: Tensor, networks: Networks, past: Layers) -> Decision:
    with torch.no_grad():
        bits = bits_of(rows[:, : SECRETS.stop])
        outputs = run(networks.player, bits)
        earlier = rows[:, IS_PAST].nonzero()[:, 0]
        outputs[earlier] = run(past, bits[earlier])
        policy = policy_of(outputs, rows)
        # The first to arrive in a race of exponential clocks is a weighted draw.
        clocks = torch.empty_like(policy).exponential_().clip(min=1e-20)
        actions = (policy - clocks.log()).argmax(1, keepdim=True)
        values = run(networks.critic, bits)[:, 0].sigmoid()
    return Decision(rows, payoffs, actions[:, 0], policy.gather(1, actions)[:, 0], values)


def judge(steps: Sequence[Decision]) -> Lessons:
    """The first step's decisions, each credited with what followed for its own seat."""
    first = steps[0]
    seats = first.rows[:, SEAT]
    returns = torch.full_like(first.values, UNPAID)
    for step in reversed(steps[1:]):
        blended = torch.where(returns == UNPAID, step.values, step.values.lerp(returns, TRACE))
        returns = torch.where(step.rows[:, SEAT] == seats, blended, returns)
        # A payoff ends the seat's game, so whatever came later belongs to another.
        paid = step.payoffs.gather(1, seats[:, None])[:, 0]
        returns = torch.where(paid == UNPAID, returns, paid)
    usable = ((returns != UNPAID) & (first.rows[:, IS_PAST] == 0)).nonzero()[:, 0]
    gains = (returns - first.values)[usable]
    return Lessons(
        first.rows[usable],
        first.actions[usable],
        first.log_chances[usable],
        returns[usable],
        (gains - gains.mean()) / gains.std(),
    )
