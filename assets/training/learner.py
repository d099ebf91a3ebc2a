"""Proximal policy optimisation of the player, and fitting the critic."""

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from assets.training.lessons import Lessons
from assets.training.networks import Networks, bits_of, policy_of, run
from assets.training.selfplay import SECRETS
from engine.bots.features import PLANES, WORD, WORDS
from engine.bots.network import CHANCE, RIVAL

CLIP = 0.2
GUESS_WEIGHT = 2.0
SUIT_SHARING = 3.0
MOMENTUM = 0.9
WEIGHT_DECAY = 0.04


class Learner:
    def __init__(self, networks: Networks) -> None:
        self._networks = networks
        parameters = [parameter.requires_grad_() for parameter in networks.parameters()]
        matrices = [each for each in parameters if each.squeeze().dim() == 2]
        others = [each for each in parameters if each.squeeze().dim() < 2]
        # Muon needs fewer games than Adam, but is for matrices only.
        self._optimisers = (
            torch.optim.Muon(
                matrices,
                weight_decay=WEIGHT_DECAY,
                momentum=MOMENTUM,
                adjust_lr_fn="match_rms_adamw",
            ),
            torch.optim.AdamW(others, betas=(MOMENTUM, 0.99), weight_decay=WEIGHT_DECAY),
        )

    def learn(self, lessons: Lessons, rate: float, curiosity: float) -> Tensor:
        """One gradient step. Returns the entropy, the critic's loss and the share clipped."""
        player, critic = self._networks
        rows, actions, log_chances, returns, advantages = lessons
        bits = bits_of(rows[:, : SECRETS.stop])
        outputs = run(player, bits)
        policy = policy_of(outputs, rows)
        ratio = (policy.gather(1, actions[:, None])[:, 0] - log_chances).exp()
        gain = torch.minimum(ratio * advantages, ratio.clip(1 - CLIP, 1 + CLIP) * advantages)
        entropy = -(policy.softmax(1) * policy).sum(1).mean()
        critic_loss = cross_entropy(run(critic, bits)[:, 0], returns)
        rivals_hand = bits_of(rows[:, SECRETS][:, :1]).float()
        loss = (
            critic_loss
            + cross_entropy(outputs[:, CHANCE], returns)
            + GUESS_WEIGHT * cross_entropy(outputs[:, RIVAL], rivals_hand)
            - gain.mean()
            - curiosity * entropy
        )
        loss.backward()
        _share_among_suits(player[0][0].grad[: PLANES * WORD])
        _share_among_suits(critic[0][0].grad[: PLANES * WORD])
        _share_among_suits(critic[0][0].grad[WORDS * WORD :])
        _share_among_suits(player[-1][0].grad.T[: 3 * WORD])
        for optimiser in self._optimisers:
            optimiser.param_groups[0]["lr"] = rate
            optimiser.step()
            optimiser.zero_grad()
        clipped = ((ratio - 1).abs() > CLIP).float().mean()
        return torch.stack([entropy, critic_loss, clipped]).detach()


def _share_among_suits(cards: Tensor) -> None:
    """What is learnt about a card is mostly true of its rank in the other plain suits too."""
    plain = cards.unflatten(0, (-1, 4))[:, 1:]
    plain += SUIT_SHARING * plain.mean(1, keepdim=True)
    plain /= 1 + SUIT_SHARING
