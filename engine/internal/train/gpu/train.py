"""Trains Glowgammon's net from nothing by self-play on a GPU. docs/training.md says how to use it."""

import argparse
import csv
import time
from pathlib import Path

import torch
from torch import Tensor

from kernels import DEVICE, GPU, encode
from layers import Net
from learner import Learner
from selfplay import EQUITY, Games, guess, judge, label_by_every_roll, label_by_one_roll
from weights import weights_file

REMEMBERED_ROUNDS = 64
QUICK_STEPS = 4  # in a temporal-difference round


def options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    add = parser.add_argument
    add("folder", type=Path, help="for the checkpoint, weights.bin and curve.csv; a run there is resumed")
    add("--seed", type=int, default=1, help="seeds the weights and the dice")
    add("--td-rounds", type=int, default=800, help="first rounds, labelled by one roll")
    add("--rounds", type=int, default=24000, help="later rounds, labelled by all 21; the rate anneals over them")
    add("--seconds", type=float, default=float("inf"), help="save and stop after this long")
    add("--games", type=int, default=32768, help="games played at once; a round is a turn of each")
    add("--steps", type=int, default=64, help="training steps in a round")
    add("--batch", type=int, default=16384, help="positions in a step")
    add("--rate", type=float, default=2e-3, help="the highest learning rate")
    add("--widths", type=int, nargs="+", default=[768, 256, 192, 128], help="units in the hidden layers")
    add("--active", type=int, nargs="+", default=[96, 60, 48, 128], help="how many of them may be active, on average")
    add("--report", type=int, default=500, help="rounds between checkpoints")
    return parser.parse_args()


class Run(torch.nn.Module):
    """All that a checkpoint holds. Labelled pairs are left out, and made afresh on resuming."""

    def __init__(self, plan: argparse.Namespace) -> None:
        super().__init__()
        self.main = Net(plan.widths, plan.active, outputs=6)
        self.pruner = Net([128, 64], [32, 64], outputs=1)
        self.games = Games(plan.games, plan.seed)
        self.spent = {"rounds": 0, "seconds": 0.0, "steps": 0, "td_labels": 0, "one_ply_labels": 0}

    def get_extra_state(self) -> dict[str, float]:
        return self.spent

    def set_extra_state(self, state: dict[str, float]) -> None:
        self.spent = state

    def label_turn(self, quick: bool) -> tuple[Tensor, Tensor]:
        pairs = self.games.turn(self.main)
        boards = pairs.flatten(0, 1)
        self.spent["td_labels" if quick else "one_ply_labels"] += len(boards)
        return pairs, label_by_one_roll(self.main, boards) if quick else label_by_every_roll(self.main, self.pruner, boards)

    def measure(self, boards: Tensor) -> dict[str, float | str]:
        """Errors on new positions against their one-ply labels, in thousandths of a point."""
        labels = label_by_every_roll(self.main, self.pruner, boards)[:, EQUITY].view(-1, 2)
        row: dict[str, float | str] = {}
        for name, equities in ("main", judge(self.main, boards)[:, EQUITY]), ("pruner", guess(self.pruner, boards)):
            equities = equities.view(-1, 2)
            chosen = labels.gather(1, equities.argmin(1, keepdim=True)).flatten()
            row[f"{name}_error"] = round(1000 * float((equities - labels).abs().mean()), 3)
            row[f"{name}_pair_loss"] = round(1000 * float((chosen - labels.amin(1)).mean()), 3)
        hidden = self.main.values(encode(boards))[1:-1]
        row["active"] = " ".join(f"{(values > 0).sum() / len(values):.0f}" for values in hidden)
        row["largest"] = " ".join(f"{values.max():.0f}" for values in hidden)
        row["dead"] = " ".join(f"{(values.amax(0) <= 0).sum()}" for values in hidden)
        row["prices"] = " ".join(f"{sparsity.price:.1e}" for sparsity in self.main.sparsities)
        return row

    def save(self, folder: Path) -> None:
        boards = self.games.turn(self.main).flatten(0, 1)
        row = {**self.spent, "games": int(self.games.finished), **self.measure(boards)}
        print(*row.values(), sep="\t", flush=True)
        if not all(layer.matrix.isfinite().all() for layer in self.main.layers):
            raise SystemExit("the weights have diverged: the last checkpoint is kept, so try a lower --rate")
        with open(folder / "curve.csv", "a", newline="") as curve:
            if curve.tell() == 0:
                csv.writer(curve).writerow(row)
            csv.writer(curve).writerow(row.values())
        (folder / "weights.bin").write_bytes(weights_file(self.main, self.pruner, encode(boards)))
        torch.save(self.state_dict(), folder / "checkpoint.new")
        (folder / "checkpoint.new").replace(folder / "checkpoint.pt")


def train_round(run: Run, learner: Learner, plan: argparse.Namespace) -> None:
    done = run.spent["rounds"] - plan.td_rounds
    quick, progress = done < 0, max(done, 0) / plan.rounds
    learner.store(*run.label_turn(quick))
    rate = plan.rate * min((run.spent["rounds"] + 1) / 50, 1, (1 - progress) / 0.8)
    steps = QUICK_STEPS if quick else plan.steps
    # Old labels hold a young net back, so the memory starts short.
    learner.learn(steps, rate, latest=plan.games * (4 if quick else 1 + done // 16))
    learner.adjust_sparsity(slack=max(0, 1 - progress / 0.15))
    run.spent["rounds"] += 1
    run.spent["steps"] += steps
    for layer in learner.layers:
        layer.update_average(0.5 if quick else max(0.1, 20 / (40 + done)))
        if run.spent["rounds"] % (50 if quick else 12) == 0:
            layer.turn_bases()


def main() -> None:
    plan = options()
    torch.backends.cuda.matmul.allow_tf32 = True
    torch.backends.cuda.matmul.allow_fp16_reduced_precision_reduction = False
    torch.manual_seed(plan.seed)
    run = Run(plan).to(DEVICE)
    learner = Learner(run.main, run.pruner, plan.batch, room=REMEMBERED_ROUNDS * plan.games)
    plan.folder.mkdir(parents=True, exist_ok=True)
    if (plan.folder / "checkpoint.pt").exists():
        run.load_state_dict(torch.load(plan.folder / "checkpoint.pt", map_location=DEVICE))
        torch.manual_seed(plan.seed + (run.spent["rounds"] << 16))
        for _ in range(REMEMBERED_ROUNDS // 4):
            learner.store(*run.label_turn(quick=run.spent["rounds"] < plan.td_rounds))
    else:
        for _ in range(150):  # Spread the games over all stages.
            run.games.turn(run.main, abandon_chance=0.01)

    print(f"training on {torch.cuda.get_device_name() if GPU else 'the processor'}", flush=True)
    began, before = time.monotonic(), run.spent["seconds"]
    while run.spent["rounds"] < plan.td_rounds + plan.rounds:
        train_round(run, learner, plan)
        elapsed = time.monotonic() - began
        run.spent["seconds"] = round(before + elapsed, 1)
        late = elapsed > plan.seconds
        if late or run.spent["rounds"] % plan.report == 0 or run.spent["rounds"] == plan.td_rounds + plan.rounds:
            run.save(plan.folder)
        if late:
            break


if __name__ == "__main__":
    main()
