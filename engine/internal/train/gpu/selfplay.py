"""Plays many games at once, and labels their positions by looking one roll ahead."""

import torch
from torch import Tensor

from kernels import DEVICE, encode, keep_lowest, launch, lost, pack, pick, plays
from layers import Net
from starts import starts

# A verdict is the chances of the six endings, then the equity, then padding.
EQUITY = 6
ROLLS = torch.tensor([(high, low) for high in range(1, 7) for low in range(1, high + 1)], dtype=torch.uint8, device=DEVICE)
ROLL_CHANCES = torch.where(ROLLS[:, 0] == ROLLS[:, 1], 1 / 36, 2 / 36)
# How many of a roll's plays the pruner passes to the main net.
KEPT = 3
# How much worse than the best play a rejected one tends to be; each turn draws one of these.
TEMPERATURES = torch.tensor([0.01, 0.03, 0.1, 0.3], device=DEVICE)
STRAY_CHANCE = 0.02  # of following the rejected play
ABANDON_CHANCE = 0.001  # a turn, so that no game lasts for ever
CHUNK = 1 << 21  # boards through a net at once


def through(net: Net, kernel: str, boards: Tensor, answers: Tensor) -> Tensor:
    for some, theirs in zip(boards.split(CHUNK), answers.split(CHUNK)):
        launch(kernel, len(some), some, net.values(encode(some))[-1], theirs)
    return answers


def judge(main: Net, boards: Tensor) -> Tensor:
    return through(main, "judge", boards, torch.empty(len(boards), 8, device=DEVICE))


def guess(pruner: Net, boards: Tensor) -> Tensor:
    return through(pruner, "guess", boards, torch.empty(len(boards), device=DEVICE))


def throw(count: int) -> Tensor:
    return torch.randint(1, 7, (count, 2), dtype=torch.uint8, device=DEVICE).sort(descending=True).values


def flip(verdicts: Tensor) -> Tensor:
    return torch.cat([verdicts[:, 3:6], verdicts[:, :3], -verdicts[:, 6:]], dim=1)


def label_by_one_roll(main: Net, boards: Tensor) -> Tensor:
    """The temporal-difference target. The two boards of a pair get the same roll."""
    results, first = plays(boards, throw(len(boards) // 2).repeat_interleave(2, dim=0))
    verdicts = judge(main, results)
    return flip(verdicts[keep_lowest(verdicts[:, EQUITY], first, 1).flatten()])


def label_by_every_roll(main: Net, pruner: Net, boards: Tensor) -> Tensor:
    """The mean, over all 21 rolls, of the verdict after the best play."""
    results, first = plays(boards, ROLLS.repeat_interleave(len(boards), dim=0))
    kept = keep_lowest(guess(pruner, results), first, KEPT)
    verdicts = judge(main, pick(results, kept.flatten()))
    first = torch.arange(0, len(verdicts) + 1, KEPT, device=DEVICE)
    best = pick(verdicts, keep_lowest(verdicts[:, EQUITY], first, 1))
    return flip((best.view(len(ROLLS), -1, 8) * ROLL_CHANCES[:, None, None]).sum(0))


class Games(torch.nn.Module):
    def __init__(self, count: int, seed: int) -> None:
        super().__init__()
        pool = pack(torch.tensor(starts(2 * count, seed)))
        self.register_buffer("starts", pool, persistent=False)
        self.register_buffer("boards", pool[-count:].clone())
        self.register_buffer("finished", torch.tensor(0))

    def turn(self, main: Net, abandon_chance: float = ABANDON_CHANCE) -> Tensor:
        """Plays a turn of each game. Gives pairs [n, 2, 4]: the best play's result and a rejected one's."""
        count = len(self.boards)
        results, first = plays(self.boards, throw(count))
        equities = judge(main, results)[:, EQUITY]
        best = keep_lowest(equities, first, 1).flatten()
        heat = TEMPERATURES[torch.randint(len(TEMPERATURES), (count,), device=DEVICE)]
        noise = torch.empty_like(equities).exponential_().log()
        blurred = equities + noise * heat.repeat_interleave(first.diff(), output_size=len(results))
        blurred[best] += 100
        pairs = results[torch.stack([best, keep_lowest(blurred, first, 1).flatten()], dim=1)]

        luck = torch.rand(2, count, 1, device=DEVICE)
        boards = torch.where(luck[0] < STRAY_CHANCE, pairs[:, 1], pairs[:, 0])
        over = lost(boards)[:, None]
        fresh = self.starts[torch.randint(len(self.starts), (count,), device=DEVICE)]
        self.boards = torch.where(over | (luck[1] < abandon_chance), fresh, boards)
        self.finished += over.sum()
        return pairs[~lost(pairs).any(1)]
