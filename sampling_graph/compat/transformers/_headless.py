"""Runs a model up to its last hidden state, which a `Head` then takes in place of the model's."""

import copy
import warnings
from typing import Any

from torch import Tensor, nn

from sampling_graph import Head


class _Tap(nn.Module):
    """In place of the linear layer: it keeps its input, and returns zeros."""

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        self.linear, self.weight, self.bias = linear, linear.weight, linear.bias
        self.is_on = True
        self.hidden: Tensor | None = None

    def forward(self, hidden: Tensor) -> Tensor:
        if not self.is_on:
            return self.linear(hidden)
        self.hidden = hidden
        return hidden.new_zeros(()).expand(*hidden.shape[:-1], len(self.weight))


class Headless:
    """Its `model` is a shallow copy with no head, so other threads may still use the original."""

    def __init__(self, model: Any, head: Head) -> None:
        linear = head.layer_in(model)
        self.head, self._tap = head, _Tap(linear)
        path = next(name for name, module in model.named_modules() if module is linear)
        self.model: Any = _replaced(model, path.split("."), self._tap)

    def take_hidden(self) -> Tensor | None:
        """[batch, tokens, width] of the latest call, or None if its logits are the model's own."""
        hidden, self._tap.hidden = self._tap.hidden, None
        return hidden

    def last_logits(self, scores: Tensor) -> Any:
        """What a logits processor's `scores` stand for."""
        hidden = self.take_hidden()
        return scores if hidden is None else self.head(hidden[:, -1])

    def generating_for(self, draw: Any) -> Any:
        """`model`, whose `generate` runs the real head if anything but `draw` needs logits."""
        tap, model, twin = self._tap, self.model, copy.copy(self.model)

        def processors(generation_config: Any, **options: Any) -> Any:
            found = model._get_logits_processor(generation_config, **options)
            readers = [type(each).__name__ for each in found[: found.index(draw)]]
            if generation_config.return_dict_in_generate:
                outputs = "output_scores", "output_logits"
                readers += [name for name in outputs if getattr(generation_config, name)]
            if readers:
                tap.is_on = False
                warnings.warn(
                    f"The model's own head runs, since {readers[0]} needs every logit.",
                    stacklevel=2,
                )
            return found

        twin._get_logits_processor = processors
        return twin


def _replaced(module: nn.Module, path: list[str], new: nn.Module) -> nn.Module:
    if not path:
        return new
    twin, child = copy.copy(module), module.get_submodule(path[0])
    twin._modules = {**module._modules, path[0]: _replaced(child, path[1:], new)}
    return twin
