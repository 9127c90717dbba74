"""Keeps the latest labelled pairs, and trains both nets on batches drawn from them."""

import torch
from torch import Tensor

from kernels import DEVICE, GPU, REAL, encode, launch
from layers import PAD, Net


class Learner:
    def __init__(self, main: Net, pruner: Net, batch: int, room: int) -> None:
        self.nets = {"main_gradient": main, "pruner_gradient": pruner}
        self.layers = [*main.layers, *pruner.layers]
        self.pairs = torch.zeros(room, 2, 4, dtype=torch.int64, device=DEVICE)
        self.labels = torch.zeros(room, 2, 8, device=DEVICE)
        self.stored = 0
        # A step reads these three, so that it can be recorded once and replayed.
        self.batch_boards = torch.zeros(batch, 4, dtype=torch.int64, device=DEVICE)
        self.batch_labels = torch.zeros(batch, 8, device=DEVICE)
        self.rate = torch.zeros((), device=DEVICE)
        self.constants = torch.zeros(batch, PAD, dtype=REAL, device=DEVICE)
        self.constants[:, 0] = 1
        self.streams = [torch.cuda.Stream() for _ in self.layers] if GPU else []
        self.recording: torch.cuda.CUDAGraph | None = None

    def store(self, pairs: Tensor, labels: Tensor) -> None:
        places = (self.stored + torch.arange(len(pairs), device=DEVICE)) % len(self.pairs)
        self.pairs[places], self.labels[places] = pairs, labels.view(-1, 2, 8)
        self.stored += len(pairs)

    def learn(self, steps: int, rate: float, latest: int) -> None:
        """Takes steps on batches drawn from the latest pairs."""
        latest = min(latest, self.stored, len(self.pairs))
        ages = torch.randint(latest, (steps, len(self.batch_boards) // 2), device=DEVICE)
        drawn = (self.stored - 1 - ages) % len(self.pairs)
        self.rate.fill_(rate)
        for boards, labels in zip(self.pairs[drawn].flatten(1, 2), self.labels[drawn].flatten(1, 2)):
            self.batch_boards.copy_(boards)
            self.batch_labels.copy_(labels)
            if self.recording:
                self.recording.replay()
                continue
            self.step()
            if GPU:
                self.recording = torch.cuda.CUDAGraph()
                with torch.cuda.graph(self.recording):
                    self.step()

    def step(self) -> None:
        inputs = encode(self.batch_boards)
        lessons = []
        for kernel, net in self.nets.items():
            values, sums = net.trace(inputs)
            of_outputs = torch.empty_like(sums[-1])
            launch(kernel, len(inputs), self.batch_boards, sums[-1], self.batch_labels, of_outputs)
            lessons += zip(net.layers, values, net.gradients(sums, of_outputs))
        # One layer's update is too small to fill a GPU, so they run side by side.
        for stream in self.streams:
            stream.wait_stream(torch.cuda.current_stream())
        for index, (layer, values, gradients) in enumerate(lessons):
            with torch.cuda.stream(self.streams[index] if GPU else None):
                layer.learn(values, self.constants, gradients, self.rate)
        for stream in self.streams:
            torch.cuda.current_stream().wait_stream(stream)

    def adjust_sparsity(self, slack: float) -> None:
        inputs = encode(self.batch_boards)
        for net in self.nets.values():
            for sparsity, values in zip(net.sparsities, net.trace(inputs)[1]):
                sparsity.adjust(values, slack)
