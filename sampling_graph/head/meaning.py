"""What a head is: `logits = softcap * tanh(scale * (hidden @ weight.T + bias) / softcap)`."""

import math
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import product
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

_DTYPES = torch.float16, torch.bfloat16, torch.float32, torch.float64
# The keys under which transformers' configs keep a scale or a cap. A key does not say how it is
# used: Granite divides the logits by `logits_scaling`, HyperCLOVAX multiplies them by it, and
# MiniCPM3 divides the hidden states.
_SCALES = "logit_scale", "logits_scaling", "lm_head_multiplier", "output_multiplier"
_SOFTCAPS = "final_logit_softcapping", "logits_soft_cap", "output_logit_soft_cap"


class Parts(NamedTuple):
    """A head. `weight` is float[vocab, width], and `bias` is float[vocab]."""

    weight: Tensor
    bias: Tensor | None
    scale: float
    softcap: float | None


def check_head(weight: Tensor, bias: Tensor | None, scale: float, softcap: float | None) -> None:
    _check_tensor("weight", weight)
    if weight.ndim != 2 or 0 in weight.shape:
        raise ValueError(
            f"weight must have shape [vocab, width], as in nn.Linear, but got {list(weight.shape)}."
        )
    if bias is not None:
        _check_tensor("bias", bias)
        if bias.ndim != 1 or len(bias) != len(weight):
            raise ValueError(f"bias must have shape [{len(weight)}], but got {list(bias.shape)}.")
        if bias.device != weight.device:
            raise ValueError(f"bias must be on {weight.device}, but is on {bias.device}.")
    _check_positive("scale", scale, neutral=1.0)
    if softcap is not None:
        _check_positive("softcap", softcap, neutral=None)


def finished(logits: Tensor, scale: float, softcap: float | None) -> Tensor:
    """Apply the scale, then the cap. As in transformers, each step rounds to the logits' dtype.

    A model that divides by `1 / scale` may differ in the last bit of a float32.
    """
    if scale != 1:
        logits = logits * scale
    return logits if softcap is None else (logits / softcap).tanh() * softcap


def parts_of(model: Any) -> Parts:
    """The head of a causal language model of transformers, which takes its last hidden state.

    This runs the model on one token, and replaces its linear layer's output with known values. It
    then tries each scale and cap in the config, until one pair gives the model's own logits.
    """
    linear = linear_of(model)
    raw, logits = _probed(model, linear)
    scales = [each for value in _settings(model, _SCALES) for each in (value, 1 / value)]
    for scale, softcap in product([1.0, *scales], [None, *_settings(model, _SOFTCAPS)]):
        expected = finished(raw, scale, softcap).float()
        if expected.shape == logits.shape and torch.allclose(expected, logits, rtol=1e-6, atol=0):
            return Parts(linear.weight, linear.bias, scale, softcap)
    raise _refusal(
        model,
        "changes its logits in another way, such as a mask, a slice or a cap in a wider dtype",
    )


def _check_tensor(name: str, value: object) -> None:
    if not isinstance(value, Tensor) or value.dtype not in _DTYPES:
        found = value.dtype if isinstance(value, Tensor) else type(value).__name__
        raise TypeError(f"{name} must be a tensor of floats, of 16 bits or more, but got {found}.")
    if hasattr(value, "full_tensor"):
        raise TypeError(f"{name} must be whole, but is a DTensor. Pass {name}.full_tensor().")


def _check_positive(name: str, value: object, neutral: float | None) -> None:
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise TypeError(f"{name} must be a Python number, but got {type(value).__name__}.")
    if not 0 < value < math.inf:
        raise ValueError(
            f"{name} must be positive and finite, but got {value}. Pass {neutral} to turn it off."
        )


def _refusal(model: Any, fault: str) -> ValueError:
    return ValueError(
        "model must end in a plain nn.Linear, with at most a scale and a soft cap after it, but "
        f"{type(model).__name__} {fault}."
    )


def linear_of(model: Any) -> nn.Linear:
    """The last layer of `model`, if it is a plain one. This does not run the model."""
    if not isinstance(model, nn.Module) or not hasattr(model, "get_output_embeddings"):
        found = type(model).__name__
        raise TypeError(f"model must be a causal language model of transformers, but got {found}.")
    duck: Any = model
    if duck.config.is_encoder_decoder:
        raise ValueError(f"model must be causal, but {type(model).__name__} has an encoder.")
    linear = duck.get_output_embeddings()
    if fault := _fault_of(linear):
        raise _refusal(model, fault)
    check_head(linear.weight, linear.bias, 1.0, None)
    return linear


def _fault_of(linear: Any) -> str | None:
    if linear is None:
        return "has no head"
    if any("lora" in name.lower() for name, _ in linear.named_parameters()):
        return "has a LoRA on its head. Merge it first"
    if type(linear) is not nn.Linear:
        return f"has a {type(linear).__module__}.{type(linear).__name__} as its head"
    if linear._forward_hooks or linear._forward_pre_hooks or "forward" in vars(linear):
        return "has a hook on its head"
    for name, tensor in (("weight", linear.weight), ("bias", linear.bias)):
        if tensor is not None and type(tensor) not in (Tensor, nn.Parameter):
            return f"has a {type(tensor).__name__} as its head's {name}"
    if linear.weight.is_meta or linear.weight.numel() == 0:
        return "has a head whose weight is offloaded, sharded or not loaded"
    return None


def _settings(model: Any, names: tuple[str, ...]) -> list[float]:
    configs = model.config.get_text_config(), model.config
    values = [getattr(config, name, None) for config in configs for name in names]
    return [float(x) for x in values if isinstance(x, int | float) and 0 < x < math.inf]


def _probed(model: Any, linear: nn.Linear) -> tuple[Tensor, Tensor]:
    """Values for the output of `linear`, and the float32 logits that `model` makes of them."""
    states: list[Tensor] = []
    calls: list[tuple[Tensor, Tensor]] = []

    def record(module: nn.Module, inputs: Any, output: Any) -> None:
        states.append(output[0].clone())

    def replace(module: nn.Module, inputs: Any, output: Tensor) -> Tensor:
        # From -1490 to 1490, closest together near 0.
        steps = torch.arange(output.shape[-1], device=output.device) * 100 % 257
        calls.append((inputs[0], (steps / 16 - 8).sinh().to(output.dtype).expand_as(output)))
        return calls[-1][1].clone()

    # Avoid the lowest ids: they are often padding, and a hidden state of 0 would hide a scale.
    token_ids = torch.tensor([[min(len(linear.weight) // 2, 100)]], device=model.device)
    with ExitStack() as hooks, _evaluating(model):
        hooks.enter_context(linear.register_forward_hook(replace))
        for module in model.modules():
            if module is not model and hasattr(module, "base_model_prefix"):
                hooks.enter_context(module.register_forward_hook(record))
        logits = model(input_ids=token_ids, use_cache=False, return_dict=True).logits
    if len(calls) != 1:
        raise _refusal(model, f"calls its head {len(calls)} times for a token")
    ((hidden, raw),) = calls
    if not any(_is_same(state, hidden) for state in states):
        raise _refusal(model, "transforms its last hidden state before the linear layer")
    return raw, logits.float()


def _is_same(state: Tensor, hidden: Tensor) -> bool:
    return torch.equal(state.to(hidden).nan_to_num(), hidden.nan_to_num())


@contextmanager
def _evaluating(model: nn.Module) -> Iterator[None]:
    """Run eagerly and in eval mode, since dropout would advance torch's random generator."""
    modes = {module: module.training for module in model.modules()}
    try:
        for module in modes:
            module.training = False
        with torch.no_grad(), torch.compiler.set_stance("force_eager"):
            yield
    finally:
        for module, mode in modes.items():
            module.training = mode
