"""Proximal policy optimisation of the player, and fitting the critic."""

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from assets.training.lessons import Lessons
from assets.training.networks import SHORT, Networks, bits_of, policy_of, run
from assets.training.selfplay import SECRETS
from engine.bots.features import PLANES, WORD, WORDS
from engine.bots.network import CHANCE, RIVAL

CLIP = 0.2
GUESS_WEIGHT = 2.0
SUIT_SHARING = 3.0
MOMENTUM = 0.9
WEIGHT_DECAY = 0.04
NEWTON_SCHULZ = 3.4445, -4.775, 2.0315  # a few rounds bring all singular values near to 1
AS_ADAM = 0.2  # the size of its steps, so that one rate serves both


class Learner:
    def __init__(self, networks: Networks) -> None:
        self._networks = networks
        parameters = [parameter.requires_grad_() for parameter in networks.parameters()]
        matrices = [each for each in parameters if each.squeeze().dim() == 2]
        others = [each for each in parameters if each.squeeze().dim() < 2]
        self._momenta = {matrix: torch.zeros_like(matrix) for matrix in matrices}
        self._adam = torch.optim.AdamW(others, betas=(MOMENTUM, 0.99), weight_decay=WEIGHT_DECAY)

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
        for matrix, momentum in self._momenta.items():
            _muon_step(matrix, momentum, rate)
        self._adam.param_groups[0]["lr"] = rate
        self._adam.step()
        self._adam.zero_grad()
        clipped = ((ratio - 1).abs() > CLIP).float().mean()
        return torch.stack([entropy, critic_loss, clipped]).detach()


def _muon_step(matrix: Tensor, momentum: Tensor, rate: float) -> None:
    """Muon needs fewer games than Adam. PyTorch's is in bfloat16, which processors lack."""
    with torch.no_grad():
        momentum.lerp_(matrix.grad, 1 - MOMENTUM)
        step = matrix.grad.lerp(momentum, MOMENTUM).to(SHORT)
        is_tall = len(step) > len(step.T)
        step = (step.T if is_tall else step) / step.norm().clip(min=1e-7)
        first, second, third = NEWTON_SCHULZ
        for _ in range(5):
            gram = step @ step.T
            step = first * step + (second * gram + third * gram @ gram) @ step
        matrix *= 1 - rate * WEIGHT_DECAY
        matrix -= (step.T if is_tall else step) * (rate * AS_ADAM * max(matrix.shape) ** 0.5)
    matrix.grad = None


def _share_among_suits(cards: Tensor) -> None:
    """What is learnt about a card is mostly true of its rank in the other plain suits too."""
    plain = cards.unflatten(0, (-1, 4))[:, 1:]
    plain += SUIT_SHARING * plain.mean(1, keepdim=True)
    plain /= 1 + SUIT_SHARING
