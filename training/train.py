"""Trains the NoGo network by self-play, and ships its weights if they win a match. Run it again to resume."""

import argparse
import math
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import torch

from learner import Learner
from model import Network
from reference import write_reference
from samples import SampleFile

ROOT = Path(__file__).resolve().parent.parent
SHIPPED = ROOT / "core/games/nogo/network/weights.bin"
REFERENCE = ROOT / "tests/data/network-outputs.tsv"
GAMES = 440
STEPS = 450
LONGEST_WINDOW = 32
MATCH_GAMES = 200
MATCH_PLAYOUTS = 50


def replace(path: Path, data: bytes) -> None:
    """A kill leaves the old file or the new one."""
    partial = path.with_suffix(".partial")
    partial.write_bytes(data)
    partial.replace(path)


@dataclass(frozen=True)
class Run:
    folder: Path
    selfplay: Path
    generations: int

    @property
    def weights(self) -> Path:
        return self.folder / "weights.bin"

    def samples(self, generation: int) -> Path:
        return self.folder / f"{generation:04}.samples"

    def ask(self, *words: object) -> bytes:
        return subprocess.run([self.selfplay, *map(str, words)], stdout=subprocess.PIPE, check=True).stdout

    def play(self, generation: int) -> None:
        """The first games are on small boards, where they teach the most for their cost."""
        if not self.samples(generation).exists():
            max_points = 36 + 12 * generation if generation < 4 else 169
            replace(self.samples(generation), self.ask("play", self.weights, GAMES, max_points, generation))

    def learn(self, learner: Learner, generation: int) -> list[float]:
        window = min(2 + generation // 2, LONGEST_WINDOW)
        files = [SampleFile(self.samples(each)) for each in range(max(0, generation + 1 - window), generation + 1)]
        pace = min(1.0, 0.03 + 1.6 * (1 - (generation + 1) / self.generations))
        return learner.learn(files, min(STEPS, 150 + 100 * generation), pace, seed=generation)

    def train(self, network: Network) -> None:
        """While one core learns from a generation's games, another plays those of the next."""
        checkpoint = self.folder / "checkpoint.pt"
        learner = Learner(network)
        first = 0
        if checkpoint.exists():
            saved = torch.load(checkpoint)
            learner.restore(saved["learner"])
            first = saved["generations"]
        replace(self.weights, learner.average.to_bytes())
        for generation in range(first, self.generations):
            start = time.monotonic()
            self.play(generation)
            with ThreadPoolExecutor(1) as pool:
                playing = pool.submit(self.play, min(generation + 1, self.generations - 1))
                policy, winner, lead, takers = self.learn(learner, generation)
                playing.result()
            torch.save({"learner": learner.state(), "generations": generation + 1}, checkpoint.with_suffix(".partial"))
            checkpoint.with_suffix(".partial").replace(checkpoint)
            replace(self.weights, learner.average.to_bytes())
            self.samples(generation - LONGEST_WINDOW).unlink(missing_ok=True)
            print(
                f"Generation {generation + 1} of {self.generations}, {time.monotonic() - start:.0f} s. Losses: "
                f"policy {policy:.3f}, winner {winner:.3f}, lead {lead:.3f}, takers {takers:.3f}",
                flush=True,
            )

    def ship_if_stronger(self) -> None:
        wins = int(self.ask("duel", self.weights, SHIPPED, MATCH_GAMES, MATCH_PLAYOUTS))
        is_stronger = wins >= MATCH_GAMES / 2 + math.sqrt(MATCH_GAMES)  # Two standard deviations.
        print(f"The new weights won {wins} of {MATCH_GAMES} games, and {'are' if is_stronger else 'are not'} shipped.")
        if is_stronger:
            SHIPPED.write_bytes(self.weights.read_bytes())
            write_reference(SHIPPED, self.selfplay, REFERENCE)


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev train", description=__doc__)
    parser.add_argument("--selfplay", type=Path, default=ROOT / "build/training/liberty_selfplay")
    parser.add_argument("--folder", type=Path, default=ROOT / "build/training/run", help="for games and checkpoints")
    parser.add_argument("--generations", type=int, default=78)
    parser.add_argument("--from-shipped", action="store_true", help="start from the shipped weights, not random ones")
    options = parser.parse_args()

    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    network = Network()
    if options.from_shipped:
        network.load_bytes(SHIPPED.read_bytes())
    options.folder.mkdir(parents=True, exist_ok=True)
    run = Run(options.folder, options.selfplay, options.generations)
    run.train(network)
    run.ship_if_stronger()


if __name__ == "__main__":
    main()
