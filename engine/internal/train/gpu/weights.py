"""Writes the weights file that the net package reads; file.go there describes it."""

import struct

import torch
from torch import Tensor

from kernels import INPUTS
from layers import PAD, Net

VALUE_BITS, WEIGHT_BITS = 10, 12
# What sums and later weights are scaled to stay under; 16 bits end at 32 and 8.
MOST_SUM, MOST_WEIGHT = 28, 7.5
MOST_SCALE = 2
# How many of a side's checkers can share each of its inputs.
ROOM = [1, 1, 1, 1, 11] * 24 + [1, 1, 13] + [1, 3, 3, 3, 5]


def weights_file(main: Net, pruner: Net, inputs: Tensor) -> bytes:
    """Inputs is a sample of positions, which shows how large the later layers' values get."""
    return b"GGNN" + struct.pack("<I", 1) + net_bytes(main, inputs) + net_bytes(pruner, inputs)


def net_bytes(net: Net, inputs: Tensor) -> bytes:
    values = net.values(inputs)
    parts = [struct.pack("<I", len(net.layers))]
    scales = torch.ones(INPUTS)
    for depth, layer in enumerate(net.layers):
        matrix = layer.average.cpu()
        weights, biases = matrix[:-PAD] / scales[:, None], matrix[-PAD]
        # A rectified unit may be scaled freely if the next layer undoes it.
        if depth == 0:
            scales = (MOST_SUM / widest_sums(weights, biases)).clamp(max=MOST_SCALE)
        elif layer is not net.layers[-1]:
            seen = 2 * values[depth + 1].amax(0).clamp(min=0.01).float().cpu()
            # A sum cut short spoils one freak position; a weight cut short spoils them all.
            onward = net.layers[depth + 1].average[:-PAD].abs().amax(1).cpu()
            scales = torch.maximum((MOST_SUM / seen).clamp(max=MOST_SCALE), onward / MOST_WEIGHT)
            scales = torch.minimum(scales, MOST_WEIGHT / weights.abs().amax(0))
        if layer is net.layers[-1]:
            weights, biases, scales = weights[:, : net.outputs], biases[: net.outputs], 1
        fixed = (weights * scales * 2 ** (WEIGHT_BITS if depth else VALUE_BITS)).round().clamp(-32767, 32767)
        parts += [struct.pack("<I", len(biases)), (biases * scales).numpy().tobytes(), fixed.short().numpy().tobytes()]
    return b"".join(parts)


def widest_sums(weights: Tensor, biases: Tensor) -> Tensor:
    """A bound on each first-layer sum in any position, since those sums wrap round if they overflow."""
    checkers = weights.view(2, INPUTS // 2, -1).repeat_interleave(torch.tensor(ROOM), dim=1)
    highest = checkers.topk(15, dim=1).values.sum((0, 1)) + biases
    lowest = checkers.topk(15, dim=1, largest=False).values.sum((0, 1)) + biases
    return torch.maximum(highest, -lowest)
