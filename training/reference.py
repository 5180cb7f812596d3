"""Writes what PyTorch makes of some positions, for the test of the program's own inference."""

import subprocess
import tempfile
from pathlib import Path

import torch

from model import OTHERS_ALONE, Network
from samples import SampleFile, batch_of

BOARDS = (
    "9x9",
    "1x2",
    ".X...O....X.",
    "..#..|.X.O.|#...#|.OX..|..#..",
    ".X.XO.O..|XXX.O.OO.|.OXXO..X.|O.O.XOX.X|.OOX.XOX.|X.X.X.O.O|.X.O.XXO.|..XOO.O.X|.O..X.OX.",
    "..X..........|.X.O.....O...|..O..........|.............|....XXXXXX...|.............|......#......",
)


def write_reference(weights: Path, selfplay: Path, table: Path) -> None:
    network = Network()
    network.load_bytes(weights.read_bytes())
    lines = [
        "# PyTorch's outputs for the shipped weights, with Black to move. Written by ./dev train.",
        "board\tchance\tlead\tshares\townership",
    ]
    for board in BOARDS:
        with tempfile.NamedTemporaryFile() as file, torch.no_grad():
            subprocess.run([selfplay, "encode", board], stdout=file, check=True)
            batch = batch_of([(SampleFile(Path(file.name)), 0)], 1)
            outputs = network.forward(batch)
        takers = outputs.taker_logits.softmax(1)
        shares = outputs.log_policies.exp()[batch.features[:, OTHERS_ALONE] == 0]
        columns = (outputs.win_logits.sigmoid(), outputs.leads, shares, takers[:, 0] - takers[:, 1])
        lines.append("\t".join([board, *(" ".join(f"{each:.5f}" for each in column) for column in columns)]))
    table.write_text("\n".join(lines) + "\n")
