"""Proximal policy optimisation of the player, and fitting the critic."""

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from assets.training.bits import Bits
from assets.training.lessons import Lessons
from assets.training.networks import Networks, bits_of, policy_of
from assets.training.optimiser import Optimiser
from assets.training.selfplay import SECRETS
from engine.bots.features import PLANES, WORD, WORDS
from engine.bots.network import CHANCE, RIVAL, forward

CLIP = 0.2
GUESS_WEIGHT = 2.0
SUIT_SHARING = 3.0


class Learner:
    def __init__(self, networks: Networks) -> None:
        self._networks = networks
        self._parameters = [parameter.requires_grad_() for parameter in networks.parameters()]
        self._optimiser = Optimiser(self._parameters)

    def learn(self, lessons: Lessons, part: slice, rate: float, curiosity: float) -> Tensor:
        """One gradient step. Returns the entropy, the critic's loss and the share clipped."""
        player, critic = self._networks
        rows, returns = lessons.rows[part], lessons.returns[part]
        bits = Bits(rows[:, : SECRETS.stop])
        outputs = forward(player, bits)
        policy = policy_of(outputs, rows)
        chosen = policy.gather(1, lessons.actions[part, None])[:, 0]
        ratio = (chosen - lessons.log_chances[part]).exp()
        advantages = lessons.advantages[part]
        gain = torch.minimum(ratio * advantages, ratio.clip(1 - CLIP, 1 + CLIP) * advantages)
        entropy = -(policy.softmax(1) * policy).sum(1).mean()
        critic_loss = cross_entropy(forward(critic, bits)[:, 0], returns)
        rivals_hand = bits_of(rows[:, SECRETS][:, :1]).float()
        loss = (
            critic_loss
            + cross_entropy(outputs[:, CHANCE], returns)
            + GUESS_WEIGHT * cross_entropy(outputs[:, RIVAL], rivals_hand)
            - gain.mean()
            - curiosity * entropy
        )
        slopes = torch.autograd.grad(loss, self._parameters)
        gradients = dict(zip(self._parameters, slopes, strict=True))
        _share_among_suits(gradients[player[0][0]][: PLANES * WORD])
        _share_among_suits(gradients[critic[0][0]][: PLANES * WORD])
        _share_among_suits(gradients[critic[0][0]][WORDS * WORD :])
        _share_among_suits(gradients[player[-1][0]].T[: 3 * WORD])
        self._optimiser.step(gradients, rate)
        clipped = ((ratio - 1).abs() > CLIP).float().mean()
        return torch.stack([entropy, critic_loss, clipped]).detach()


def _share_among_suits(cards: Tensor) -> None:
    """What is learnt about a card is mostly true of its rank in the other plain suits too."""
    plain = cards.unflatten(0, (-1, 4))[:, 1:]
    plain += SUIT_SHARING * plain.mean(1, keepdim=True)
    plain /= 1 + SUIT_SHARING
