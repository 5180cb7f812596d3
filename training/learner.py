"""Gradient steps, and the state that a checkpoint holds."""

import copy
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor

from model import Network, losses
from samples import SampleFile, draw_batch

BATCH_SIZE = 128
LOSS_WEIGHTS = torch.tensor([1.0, 2.0, 1.0, 1.5])
MATRIX_RATE = 0.006
ADAM_RATE = 0.001
WEIGHT_DECAY = 0.02
MOMENTUM = 0.95
AVERAGING = 0.005


def orthogonalised(matrices: Tensor) -> Tensor:
    """By five Newton-Schulz steps, with the coefficients of Muon (Jordan and others, 2024). For tall matrices."""
    matrices = matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-9)
    for _ in range(5):
        gram = matrices.mT @ matrices
        matrices = 3.4445 * matrices + matrices @ (-4.775 * gram + 2.0315 * gram @ gram)
    return matrices


class Learner:
    """Muon for the hidden matrices, in single precision, which is what a CPU is quick at, and Adam for the rest."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self.average = copy.deepcopy(network)
        named = dict(network.named_parameters())
        self.stacks: list[list[Tensor]] = [
            [named.pop(name) for name in list(named) if name.endswith(endings)]
            for endings in (("mix.weights",), ("update.weights", "hidden.weights"))
        ]
        self.momenta = [torch.zeros(len(stack), *stack[0].shape) for stack in self.stacks]
        self.adam = torch.optim.AdamW(named.values(), betas=(0.9, 0.99), weight_decay=WEIGHT_DECAY, fused=True)

    def learn(self, files: Sequence[SampleFile], steps: int, pace: float, seed: int) -> list[float]:
        """Returns the mean losses. `pace` scales the learning rates."""
        random = np.random.default_rng(seed)
        self.adam.param_groups[0]["lr"] = pace * ADAM_RATE
        total = torch.zeros_like(LOSS_WEIGHTS)
        for _ in range(steps):
            batch = draw_batch(files, BATCH_SIZE, random)
            each = losses(self.network.forward(batch), batch)
            self.network.zero_grad()
            torch.autograd.backward(each @ LOSS_WEIGHTS)
            total += each.detach()
            self._step(pace * MATRIX_RATE)
        return [float(loss) / steps for loss in total]

    @torch.no_grad()
    def _step(self, rate: float) -> None:
        torch.nn.utils.clip_grad_norm_(self.network.parameters(), 10.0, foreach=True)
        self.adam.step()
        for stack, momentum in zip(self.stacks, self.momenta, strict=True):
            gradients = torch.stack([matrix.grad for matrix in stack if matrix.grad is not None])
            momentum.lerp_(gradients, 1 - MOMENTUM)
            for matrix, step in zip(stack, orthogonalised(gradients.lerp(momentum, MOMENTUM)), strict=True):
                matrix.mul_(1 - rate * WEIGHT_DECAY).sub_(step, alpha=rate)
        for mean, latest in zip(self.average.parameters(), self.network.parameters(), strict=True):
            mean.lerp_(latest, AVERAGING)

    def state(self) -> dict[str, Any]:
        return {
            "network": self.network.state_dict(),
            "average": self.average.state_dict(),
            "momenta": self.momenta,
            "adam": self.adam.state_dict(),
        }

    def restore(self, state: dict[str, Any]) -> None:
        self.network.load_state_dict(state["network"])
        self.average.load_state_dict(state["average"])
        self.momenta = state["momenta"]
        self.adam.load_state_dict(state["adam"])
