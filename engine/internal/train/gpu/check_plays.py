"""Compares the kernels' plays with a file of {"id", "dice", "results"} lines, such as the engine's test data."""

import base64
import json
import sys
from pathlib import Path

import torch
from torch import Tensor

from kernels import DEVICE, pack, plays


def boards(ids: list[str]) -> Tensor:
    counts = []
    for position_id in ids:
        bits = f"{int.from_bytes(base64.b64decode(position_id + '=='), 'little'):080b}"[::-1]
        runs = [len(run) for run in bits.split("0")]
        counts.append([[15 - sum(side), *side] for side in (runs[25:50], runs[:25])])
    return pack(torch.tensor(counts, device=DEVICE))


def main() -> None:
    cases = [json.loads(line) for line in Path(sys.argv[1]).read_text().splitlines()]
    dice = torch.tensor([sorted(case["dice"], reverse=True) for case in cases], dtype=torch.uint8, device=DEVICE)
    results, starts = plays(boards([case["id"] for case in cases]), dice)
    for case, found in zip(cases, results.split(starts.diff().tolist())):
        if not torch.equal(found.unique(dim=0), boards(case["results"]).unique(dim=0)):
            sys.exit(f"wrong plays for {case['id']} with {case['dice']}")
    repeats = len(results) - sum(len(case["results"]) for case in cases)
    print(f"{len(cases)} rolls agree; {repeats} of {len(results)} results are repeats")


if __name__ == "__main__":
    main()
