"""What the parts of a sampler look like in a functional graph, after Inductor's decompositions.

PyTorch's pattern matcher has no public name, hence the private import.
"""

import operator
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch._inductor.pattern_matcher import (
    MULTIPLE,
    CallFunction,
    CallFunctionVarArgs,
    Ignored,
    KeywordArg,
    Match,
    PatternExpr,
)
from torch._subclasses.fake_tensor import unset_fake_temporarily
from torch.fx import Node

aten, prims = torch.ops.aten, torch.ops.prims

_FLOATS = (torch.float64, torch.float32, torch.bfloat16, torch.float16)
_END = 2**63 - 1


def _shared(target: Any, *args: Any) -> PatternExpr:
    """Match a call even if it has other users. It then stays in the graph for them."""
    return CallFunction(target, *args, _users=MULTIPLE)


_X, _SOURCE, _DIM = KeywordArg("x"), KeywordArg("source"), KeywordArg("dim")
_DIMS, _FILL = KeywordArg("dims"), KeywordArg("fill")

_CAST = _shared(prims.convert_element_type.default, _SOURCE, Ignored())
_WHOLE_SLICE = _shared(aten.slice.Tensor, _SOURCE, Ignored(), 0, _END)
_QUOTIENT = _shared(aten.div.Tensor, _SOURCE, KeywordArg("divisor"))

_ODDS = _shared(
    aten.exp.default, _shared(aten.sub.Tensor, _X, _shared(aten.amax.default, _X, _DIMS, True))
)
_SOFTMAX = _shared(aten.div.Tensor, _ODDS, _shared(aten.sum.dim_IntList, _ODDS, _DIMS, True))

# `exponential_` decomposes into a multiple of log(u), with u kept below 1. Later versions of torch
# use log1p(-u), with u kept above 0. No node of either pattern may have another user.
_UNIFORM = CallFunctionVarArgs(aten.rand.default, users=2)
_EXPONENTIALS = [
    CallFunction(
        aten.mul.Tensor, CallFunction(aten.where.self, is_edge, _FILL, log), KeywordArg("scale")
    )
    for is_edge, log in (
        (
            CallFunction(aten.ge.Scalar, _UNIFORM, KeywordArg("limit")),
            CallFunction(aten.log.default, _UNIFORM),
        ),
        (
            CallFunction(aten.eq.Scalar, _UNIFORM, 0),
            CallFunction(aten.log1p.default, CallFunction(aten.neg.default, _UNIFORM)),
        ),
    )
]

_IS_BELOW = _shared(aten.lt.Tensor, _X, KeywordArg("cutoff"))
_MASKS = (
    _shared(aten.where.self, _IS_BELOW, _FILL, _X),
    _shared(aten.index_put.default, _X, [_IS_BELOW], _FILL),
)
_SLICED_LAST = _shared(aten.slice.Tensor, _SOURCE, _DIM, -1, _END)
_SELECTED_LAST = _shared(
    aten.unsqueeze.default, _shared(aten.select.int, _SOURCE, _DIM, -1), KeywordArg("new_dim")
)
_INDEXED = _shared(aten.index.Tensor, _SOURCE, KeywordArg("indices"))
_VALUES = _shared(operator.getitem, _SOURCE, 0)


class Logits(NamedTuple):
    """`source`, cut to its `top_k` largest and then divided by `divisor`, where not None."""

    source: Node
    top_k: Node | int | None = None
    divisor: Node | float | None = None


def value(node: Node) -> Tensor:
    """A tensor with no data, and the shape and dtype that `node` will have."""
    return node.meta["val"]


def is_last_axis(dim: object, node: Node) -> bool:
    """Whether `dim` names the last axis of `node`."""
    return value(node).ndim > 0 and dim in (-1, value(node).ndim - 1)


def softmax_of(probs: object) -> tuple[Node, list[int]] | None:
    """The input and the axes of the softmax that `probs` is, in any float dtype."""
    found = _match(_SOFTMAX, _casts(probs)[-1])
    return None if found is None else (found["x"], list(found["dims"]))


def is_private_exponential(noise: object) -> bool:
    """Whether `noise` is exponential, from the default generator, and has one user."""
    chain = _casts(noise)
    found = _match(_EXPONENTIALS[0], chain[-1]) or _match(_EXPONENTIALS[1], chain[-1])
    if found is None or any(len(node.users) != 1 for node in chain):
        return False
    limit, scale, fill = found.get("limit", 1.0), found["scale"], _constant(found["fill"])
    if not (isinstance(limit, float) and isinstance(scale, float) and isinstance(fill, float)):
        return False
    return limit >= 1 - 1e-7 and -1e-7 <= fill < 0 and -1e3 <= scale <= -1e-3


def logits_of(node: Node) -> Logits:
    """Split the input of a softmax into its source, its top-k mask and its divisor, if any."""
    node = _before_widening(node)
    quotient = _match(_QUOTIENT, node)
    if quotient and (masked := _top_k_mask(_before_widening(quotient["source"]))):
        return masked._replace(divisor=quotient["divisor"])
    return _top_k_mask(node) or Logits(node)


def is_stored(node: Node) -> bool:
    """Whether `node` is known to be read from memory, and not computed by each of its readers."""
    if getattr(node.target, "is_view", False):
        return is_stored(node.all_input_nodes[0])
    return node.op == "placeholder" or node.target in (aten.mm.default, aten.addmm.default)


def _top_k_mask(node: object) -> Logits | None:
    """Recognise `x` with `-inf` wherever it is below `topk(x, k).values[..., -1:]`."""
    found = _match(_MASKS[0], node) or _match(_MASKS[1], node)
    if found is None or _constant(found["fill"]) != -torch.inf:
        return None
    values = _match(_VALUES, _before_slices(_last_column_of(_before_slices(found["cutoff"]))))
    if values is None or values["source"].target is not aten.topk.default:
        return None
    given = list(values["source"].args)
    x, k, dim, largest, is_sorted = given + [None, None, -1, True, True][len(given) :]
    if x is not found["x"] or not (is_last_axis(dim, x) and largest and is_sorted):
        return None
    return Logits(_before_widening(x), k) if value(x).dtype in _FLOATS[1:] else None


def _last_column_of(node: object) -> Node | None:
    """`values`, if `node` is `values[..., -1:]` in one of its spellings."""
    if found := _match(_SLICED_LAST, node) or _match(_SELECTED_LAST, node):
        dims = found["dim"], found.get("new_dim", -1)
        if all(is_last_axis(dim, found["source"]) for dim in dims):
            return found["source"]
    elif found := _match(_INDEXED, node):
        whole_axes = [None] * (value(found["source"]).ndim - 1)
        if [index and _constant(index) for index in found["indices"]] == [*whole_axes, [-1]]:
            return found["source"]
    return None


def _match(pattern: PatternExpr, node: object) -> dict[str, Any] | None:
    match = pattern.match(node) if isinstance(node, Node) else None
    return match.kwargs if isinstance(match, Match) else None


def _casts(node: Any) -> list[Any]:
    """`node`, followed by its source for as long as that link is a cast between float dtypes."""
    cast = _match(_CAST, node)
    if cast and value(node).dtype in _FLOATS and value(cast["source"]).dtype in _FLOATS:
        return [node, *_casts(cast["source"])]
    return [node]


def _before_widening(node: Any) -> Any:
    """The 16-bit floats that `node` is an exact copy of, or else `node`."""
    source = _casts(node)[:2][-1]
    if source is not node and value(node).dtype == torch.float32 and value(source).itemsize == 2:
        return source
    return node


def _before_slices(node: object) -> object:
    found = _match(_WHOLE_SLICE, node)
    return node if found is None else _before_slices(found["source"])


def _constant(node: object) -> object:
    """The number, or the list of one number, that `node` is known to be. Otherwise None."""
    if not isinstance(node, Node):
        return None
    if node.target is aten.scalar_tensor.default:
        return node.args[0]
    if node.target is aten.full.default and not node.args[0]:
        return node.args[1]
    # A literal, such as the `[-1]` of an index. Unlike a module's buffer, it cannot change.
    literal = node.args[0] if node.target is aten.lift_fresh_copy.default else None
    if isinstance(literal, Node) and literal.op == "get_attr" and value(node).numel() == 1:
        with unset_fake_temporarily():
            return operator.attrgetter(str(literal.target))(node.graph.owning_module).tolist()
    return None
