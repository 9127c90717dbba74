"""Builds kernels.cu and calls it: on the GPU if there is one, else (slowly, for checks) on the processor."""

import ctypes
import functools
import subprocess
import tempfile
from pathlib import Path

import torch
from torch import Tensor

GPU = torch.cuda.is_available()
DEVICE = "cuda" if GPU else "cpu"
REAL = torch.float16 if GPU else torch.float32
INPUTS = 256


@functools.cache
def library() -> ctypes.CDLL:
    if GPU:
        compiler = ["nvcc", "-arch=native", "--extended-lambda", "-Xcompiler", "-fPIC"]
    else:
        compiler = ["c++", "-fPIC", "-x", "c++"]
    with tempfile.TemporaryDirectory() as folder:
        built = f"{folder}/kernels.so"
        source = Path(__file__).with_name("kernels.cu")
        subprocess.run([*compiler, "-std=c++17", "-O3", "-shared", "-o", built, source], check=True)
        return ctypes.CDLL(built)


def launch(name: str, items: int, *arguments: Tensor | int) -> None:
    assert all(isinstance(a, int) or a.is_contiguous() for a in arguments), name
    stream = torch.cuda.current_stream().cuda_stream if GPU else 0
    words = [a if isinstance(a, int) else a.data_ptr() for a in (stream, items, *arguments)]
    if code := getattr(library(), name)(*map(ctypes.c_int64, words)):
        raise RuntimeError(f"kernel {name} failed with CUDA error {code}")


def pack(counts: Tensor) -> Tensor:
    """Turns checker counts [n, 2, 26], the side on roll first, into boards [n, 4]."""
    nibbles = torch.nn.functional.pad(counts, (0, 6)).view(-1, 4, 16)
    return (nibbles << 4 * torch.arange(16, device=counts.device)).sum(2)


def lost(boards: Tensor) -> Tensor:
    return boards[..., 2] & 15 == 15


def plays(boards: Tensor, dice: Tensor) -> tuple[Tensor, Tensor]:
    """Lists the results of dice[i] on boards[i % len(boards)], and where each roll's results start."""
    starts = boards.new_zeros(len(dice) + 1)
    launch("count_plays", len(dice), boards, len(boards), dice, starts[1:])
    starts = starts.cumsum(0)
    results = boards.new_empty(int(starts[-1]), 4)
    launch("list_plays", len(dice), boards, len(boards), dice, starts, results)
    return results, starts


def keep_lowest(scores: Tensor, starts: Tensor, keep: int) -> Tensor:
    kept = starts.new_empty(len(starts) - 1, keep)
    launch("keep_lowest", len(kept), scores.contiguous(), starts, keep, kept)
    return kept


def encode(boards: Tensor) -> Tensor:
    inputs = boards.new_empty(len(boards), INPUTS, dtype=REAL)
    launch("encode", (2 * len(boards) + 15) // 16 * 16, boards, 2 * len(boards), inputs)
    return inputs


def pick(rows: Tensor, places: Tensor) -> Tensor:
    """Is rows[places], for boards or verdicts."""
    picked = rows.new_empty(*places.shape, rows.shape[1])
    launch("pick", places.numel(), rows, places, picked)
    return picked
