"""Reads the samples that liberty_selfplay writes, and draws batches from them."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

Words = NDArray[np.int32]


@dataclass(frozen=True)
class Links:
    """A symmetric sparse matrix, row by row."""

    starts: Tensor
    targets: Tensor
    weights: Tensor | None = None


@dataclass(frozen=True)
class Batch:
    """As in core/games/nogo/network/Batch.h, with what the network should say."""

    sizes: Tensor
    position_of_row: Tensor
    features: Tensor
    neighbours: Links
    ties: Links
    policies: Tensor
    takers: Tensor
    chances: Tensor
    leads: Tensor


class SampleFile:
    """Its positions are in random order, so any run of them is a fair draw."""

    def __init__(self, path: Path) -> None:
        words: Words = np.asarray(np.memmap(path, dtype=np.int32, mode="r"))
        self.arrays: list[Words] = []
        while words.size > 0:
            count = int(words[0])
            self.arrays.append(words[1 : 1 + count])
            words = words[1 + count :]

    def __len__(self) -> int:
        return len(self.arrays[0]) - 1

    def run(self, first: int, count: int, first_row: int) -> list[Words]:
        """Its arrays for these positions, with lengths in place of starts, and rows numbered from `first_row`."""
        row_starts, features, near_starts, near, tie_starts, ties, policies, takers, chances, leads = self.arrays
        positions = slice(first, first + count)
        start, end = int(row_starts[first]), int(row_starts[first + count])
        shift = first_row - start
        tie_pairs = ties.reshape(-1, 2)[tie_starts[2 * start] : tie_starts[2 * end]]
        return [
            np.diff(row_starts[first : first + count + 1]),
            features[start:end],
            np.diff(near_starts[start : end + 1]),
            near[near_starts[start] : near_starts[end]] + shift,
            np.diff(tie_starts[2 * start : 2 * end + 1]),
            tie_pairs[:, 0] + 2 * shift,
            tie_pairs[:, 1],
            policies[start:end],
            takers[start:end],
            chances[positions],
            leads[positions],
        ]


def batch_of(runs: Sequence[tuple[SampleFile, int]], run_length: int) -> Batch:
    parts: list[list[Words]] = []
    rows = 0
    for file, first in runs:
        parts.append(file.run(first, run_length, rows))
        rows += len(parts[-1][1])
    sizes, features, near_counts, near, tie_counts, ties, tie_weights, policies, takers, chances, leads = (
        torch.from_numpy(np.concatenate(column)) for column in zip(*parts, strict=True)
    )

    def starts(counts: Tensor) -> Tensor:
        return counts.cumsum(0, dtype=torch.int32) - counts

    bits = np.unpackbits(features.numpy().view(np.uint8), bitorder="little").reshape(rows, -1)
    return Batch(
        sizes=sizes.float(),
        position_of_row=torch.repeat_interleave(sizes.long()),
        features=torch.from_numpy(bits).float(),
        neighbours=Links(starts(near_counts), near),
        ties=Links(starts(tie_counts), ties, tie_weights.view(torch.float32)),
        policies=policies.view(torch.float32),
        takers=takers.long(),
        chances=chances.view(torch.float32),
        leads=leads.view(torch.float32),
    )


def draw_batch(files: Sequence[SampleFile], size: int, random: np.random.Generator) -> Batch:
    run_length = 16
    chosen = [files[index] for index in random.integers(len(files), size=size // run_length)]
    return batch_of([(file, int(random.integers(len(file) - run_length + 1))) for file in chosen], run_length)
