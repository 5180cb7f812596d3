"""The network of core/games/nogo/network, its weights file and its loss."""

from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from samples import Batch, Links

FEATURES = 32
WIDTH = 48
BLOCKS = 6
OTHERS_ALONE = 1
POLICY, TAKERS, LEAD, DOUBT, EDGE = 0, slice(1, 4), 4, 5, 6
BOARD_EDGE, BOARD_LEAD = 0, 1
POINT_SCALE = 0.25
VARIANCE_SCALE = 0.05


def gather(channels: Tensor, links: Links) -> Tensor:
    """For each row of the links, the weighted sum of its targets. Ties take each half of the channels as a row."""
    table = channels.detach().contiguous().view(len(links.starts), -1)
    sums = functional.embedding_bag(links.targets, table, links.starts, mode="sum", per_sample_weights=links.weights)
    return sums.view_as(channels)


class Mix(torch.autograd.Function):
    """A layer over a point, its neighbours and its ties. Links are symmetric, so gradients are gathered too."""

    @staticmethod
    def forward(ctx: Any, channels: Tensor, weights: Tensor, bias: Tensor, batch: Batch) -> Tensor:
        inputs = (channels, gather(channels, batch.neighbours), gather(channels, batch.ties))
        ctx.save_for_backward(weights, *inputs)
        ctx.batch = batch
        own, near, tied = torch.split(weights, WIDTH)
        return torch.addmm(bias, channels, own).addmm_(inputs[1], near).addmm_(inputs[2], tied)

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor, Tensor, Tensor, None]:
        (gradient,) = gradients
        weights, *inputs = ctx.saved_tensors
        own, near, tied = torch.split(weights, WIDTH)
        of_channels = gather(gradient @ near.T, ctx.batch.neighbours).add_(gather(gradient @ tied.T, ctx.batch.ties))
        of_weights = torch.cat([each.T @ gradient for each in inputs])
        return of_channels.addmm_(gradient, own.T), of_weights, gradient.sum(0), None


class Layer(nn.Module):
    def __init__(self, inputs: int, scale: float) -> None:
        super().__init__()
        self.weights = nn.Parameter(torch.randn(inputs, WIDTH) * scale / inputs**0.5)
        self.bias = nn.Parameter(torch.zeros(WIDTH))

    def forward(self, inputs: Tensor) -> Tensor:
        return torch.addmm(self.bias, inputs, self.weights)


class Block(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.mix = Layer(3 * WIDTH, 0.6)
        self.update = Layer(WIDTH, 0.2)

    def forward(self, channels: Tensor, batch: Batch) -> Tensor:
        mixed: Tensor = Mix.apply(channels, self.mix.weights, self.mix.bias, batch)  # type: ignore[no-untyped-call]
        return self.update.forward(mixed.relu_()).add_(channels)


class Head(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.hidden = Layer(WIDTH, 1.4)
        self.output = Layer(WIDTH, 0.1)

    def forward(self, channels: Tensor) -> Tensor:
        return self.output.forward(self.hidden.forward(channels).relu_())


@dataclass(frozen=True)
class Outputs:
    log_policies: Tensor
    taker_logits: Tensor
    win_logits: Tensor
    leads: Tensor


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.input = Layer(FEATURES, 2.0)
        self.blocks = nn.ModuleList(Block() for _ in range(BLOCKS))
        self.point_head = Head()
        self.board_head = Head()

    def forward(self, batch: Batch) -> Outputs:
        def summed(rows: Tensor) -> Tensor:
            return rows.new_zeros(len(batch.sizes), *rows.shape[1:]).index_add_(0, batch.position_of_row, rows)

        channels = self.input.forward(batch.features).relu_()
        for block in self.blocks:
            channels = block(channels, batch)
        points = self.point_head.forward(channels)
        means = summed(points.relu()) / batch.sizes[:, None]
        boards = self.board_head.forward(torch.cat([batch.sizes.rsqrt()[:, None], means[:, 1:]], dim=1))

        named = points[:, : EDGE + 1].contiguous()
        leads = POINT_SCALE * summed(named[:, LEAD]) + boards[:, BOARD_LEAD]
        edges = POINT_SCALE * summed(named[:, EDGE]) + boards[:, BOARD_EDGE]
        variances = VARIANCE_SCALE * (1 + summed(named[:, DOUBT].square()))

        logits = named[:, POLICY] - 1e4 * batch.features[:, OTHERS_ALONE]
        highest = torch.zeros_like(leads).scatter_reduce(
            0, batch.position_of_row, logits.detach(), "amax", include_self=False
        )
        logits = (logits - highest[batch.position_of_row]).clamp(min=-60)
        log_policies = logits - summed(logits.exp()).log()[batch.position_of_row]
        return Outputs(log_policies, named[:, TAKERS], (leads + edges) * variances.rsqrt(), leads)

    def to_bytes(self) -> bytes:
        return nn.utils.parameters_to_vector(self.parameters()).detach().numpy().astype("<f4").tobytes()

    def load_bytes(self, data: bytes) -> None:
        nn.utils.vector_to_parameters(torch.frombuffer(bytearray(data), dtype=torch.float32), self.parameters())


def losses(outputs: Outputs, batch: Batch) -> Tensor:
    """Of the policy, the winner, the lead and the takers of the points."""
    return torch.stack(
        [
            -(batch.policies * outputs.log_policies).sum() / len(batch.sizes),
            functional.binary_cross_entropy_with_logits(outputs.win_logits, batch.chances),
            functional.smooth_l1_loss(outputs.leads, batch.leads),
            functional.cross_entropy(outputs.taker_logits.T[None], batch.takers[None]),
        ]
    )
