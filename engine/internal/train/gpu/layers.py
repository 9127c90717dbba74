"""A net's layers, with their optimiser and the pressure that keeps few units active."""

import math

import torch
from torch import Tensor

from kernels import INPUTS, REAL, launch

# A layer's matrix has the biases in the row after the weights. It and the outputs are padded to a
# multiple of eight, which the GPU's matrix units need.
PAD = 8


class Layer(torch.nn.Module):
    """A matrix trained by SOAP: Adam in the eigenbasis of the gradient's two covariances."""

    def __init__(self, inputs: int, units: int, scale: float) -> None:
        super().__init__()
        rows = inputs + PAD
        matrix = torch.zeros(rows, units)
        matrix[:inputs].normal_(std=scale)
        state = {
            "matrix": matrix, "rounded": matrix.to(REAL, copy=True),
            "average": matrix.clone(), "rounded_average": matrix.to(REAL, copy=True),
            "gradient": torch.zeros(rows, units, dtype=REAL),
            "means": torch.zeros(rows, units), "squares": torch.zeros(rows, units),
            "left": torch.zeros(rows, rows), "right": torch.zeros(units, units),
            "left_basis": torch.eye(rows), "right_basis": torch.eye(units),
        }
        for name, tensor in state.items():
            self.register_buffer(name, tensor)

    def learn(self, inputs: Tensor, constants: Tensor, gradients: Tensor, rate: Tensor) -> None:
        """Constants are the inputs of the padding rows: one for the biases, then zeros."""
        shrink = 1 / 256  # keeps a batch's sum within half precision
        self.gradient[:-PAD].addmm_(inputs.T, gradients, beta=0, alpha=shrink)
        self.gradient[-PAD:].addmm_(constants.T, gradients, beta=0, alpha=shrink)
        gradient = self.gradient.float().nan_to_num_(0, 0, 0)  # An overflow must not end a run.
        self.left.addmm_(gradient, gradient.T, beta=0.998, alpha=0.002)
        self.right.addmm_(gradient.T, gradient, beta=0.998, alpha=0.002)
        turned = self.left_basis.T @ gradient @ self.right_basis
        launch("adam", turned.numel(), turned, self.means, self.squares)
        steps = self.left_basis @ turned @ self.right_basis.T
        launch("descend", steps.numel(), steps, rate, self.matrix, self.rounded)

    def turn_bases(self) -> None:
        """Moves both bases one step of orthogonal iteration towards the covariances' eigenvectors."""
        means = self.left_basis @ self.means @ self.right_basis.T
        for axis, (covariance, basis) in enumerate([(self.left, self.left_basis), (self.right, self.right_basis)]):
            stretched = (covariance / (covariance.trace() + 1e-30)).double() @ basis.double() + 1e-9 * basis
            order = (basis * stretched).sum(0).argsort(descending=True)
            self.squares.copy_(self.squares.index_select(axis, order))
            basis.copy_(torch.linalg.qr(stretched[:, order]).Q)
        self.means.copy_(self.left_basis.T @ means @ self.right_basis)

    def update_average(self, share: float) -> None:
        self.rounded_average.copy_(self.average.lerp_(self.matrix, share))


class Sparsity(torch.nn.Module):
    """Prices a layer's active units, which are what an evaluation costs, to keep them within a budget."""

    def __init__(self, budget: int) -> None:
        super().__init__()
        self.budget = budget
        self.register_buffer("log_base", torch.tensor(math.log(1e-7)))
        self.register_buffer("price", torch.zeros(()))

    def adjust(self, values: Tensor, slack: float) -> None:
        """Slack falls from 1, which allows 40% of the units, to 0, which allows the budget."""
        allowed = self.budget * max(1, 0.4 * values.shape[1] / self.budget) ** slack
        excess = ((values > 0).sum() / len(values) / allowed).log().clamp(-0.5, 0.5)
        self.log_base.add_(0.15 * excess).clamp_(math.log(1e-8), math.log(2e-5))
        self.price.copy_((self.log_base + 3 * excess).exp())


class Net(torch.nn.Module):
    def __init__(self, widths: list[int], budgets: list[int], outputs: int) -> None:
        super().__init__()
        self.outputs = outputs
        sizes = [INPUTS, *widths, PAD]
        scales = [0.15, *(math.sqrt(2 / width) for width in widths[:-1]), 0.01]
        self.layers = torch.nn.ModuleList(map(Layer, sizes, sizes[1:], scales))
        self.sparsities = torch.nn.ModuleList(map(Sparsity, budgets))

    def values(self, inputs: Tensor) -> list[Tensor]:
        """The inputs, each hidden layer's values, and the outputs, by the averaged weights."""
        *hidden, last = (layer.rounded_average for layer in self.layers)
        values = [inputs]
        for matrix in hidden:
            values.append(torch._addmm_activation(matrix[-PAD], values[-1], matrix[:-PAD]))
        return [*values, torch.addmm(last[-PAD], values[-1], last[:-PAD])]

    def trace(self, inputs: Tensor) -> tuple[list[Tensor], list[Tensor]]:
        """Each layer's inputs and its sums, by the weights being trained."""
        values, sums = [], []
        for layer in self.layers:
            values.append(sums[-1].relu() if sums else inputs)
            sums.append(torch.addmm(layer.rounded[-PAD], values[-1], layer.rounded[:-PAD]))
        return values, sums

    def gradients(self, sums: list[Tensor], of_outputs: Tensor) -> list[Tensor]:
        """The gradient of each layer's sums."""
        gradients = [of_outputs]
        for depth in reversed(range(len(self.sparsities))):
            back = gradients[0] @ self.layers[depth + 1].rounded[:-PAD].T
            launch("rectify_gradient", back.numel() // 8, sums[depth], self.sparsities[depth].price, back)
            gradients.insert(0, back)
        return gradients
