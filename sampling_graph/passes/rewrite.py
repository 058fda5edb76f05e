"""The rewrite pass. It runs on the functional graph, before any of Inductor's own passes.

At that point mutations are gone, and each operator has one canonical form. Inductor's passes and
its pattern matcher have no public names, hence the private imports.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any
from unittest import mock

import torch
from torch._inductor import config, list_mode_options
from torch._inductor.compile_fx import compile_fx
from torch._inductor.custom_graph_pass import CustomGraphPass, get_hash_for_files
from torch._inductor.pattern_matcher import (
    MULTIPLE,
    CallFunction,
    Ignored,
    KeywordArg,
    Match,
    PatternMatcherPass,
    register_graph_pattern,
)
from torch.fx import Graph, GraphModule, Node

from sampling_graph.passes.patterns import aten, softmax_of, value
from sampling_graph.passes.sites import Site, multinomial_site, race_site

Report = Callable[[str], object]

_HOOK = "joint_custom_pre_pass"
_PROBS, _COUNT, _DIM = KeywordArg("probs"), KeywordArg("count"), KeywordArg("dim")
_RATIO = CallFunction(aten.div.Tensor, _PROBS, KeywordArg("noise"), _users=MULTIPLE)
# A graph leaves out trailing arguments that have their default value.
_MULTINOMIALS = (
    CallFunction(aten.multinomial.default, _PROBS, _COUNT),
    CallFunction(aten.multinomial.default, _PROBS, _COUNT, Ignored()),
)
_RACES = (
    CallFunction(aten.argmax.default, _RATIO),
    CallFunction(aten.argmax.default, _RATIO, _DIM),
    CallFunction(aten.argmax.default, _RATIO, _DIM, KeywordArg("keepdim")),
)


def compile_with_rewrite(
    graph: GraphModule,
    example_inputs: Sequence[Any],
    mode: str | None,
    options: Mapping[str, Any],
    report: Report | None,
) -> Any:
    """Compile Dynamo's `graph` with Inductor. A caller's pass on the same hook runs before ours."""
    settings = dict(list_mode_options(mode) if mode else {})
    settings |= {name.replace("-", "_"): setting for name, setting in options.items()}
    earlier = settings.get(_HOOK, getattr(config, _HOOK))
    settings[_HOOK] = RewriteDraws(report, earlier)
    return compile_fx(graph, example_inputs, config_patches=settings)


class RewriteDraws(CustomGraphPass):
    """Replace each multinomial or exponential race over a softmax with our draw."""

    def __init__(self, report: Report | None = None, earlier: Any = None) -> None:
        self.report = report
        self.earlier = list(earlier) if isinstance(earlier, list | tuple) else [earlier]

    def __call__(self, graph: Graph) -> None:
        for earlier in filter(None, self.earlier):
            earlier(graph)
        matcher = PatternMatcherPass("sampling_graph")
        for patterns, handler in ((_MULTINOMIALS, self._multinomial), (_RACES, self._race)):
            for pattern in patterns:
                register_graph_pattern(pattern, pass_dict=matcher)(handler)
        matcher.apply(graph)

    def uuid(self) -> Any:
        """The pass's cache key. None turns Inductor's cache off, since a hit skips the report."""
        if self.report is not None or any(self.earlier):
            return None
        return _source_hash()

    def _multinomial(self, match: Match, probs: Node, count: object) -> None:
        site = multinomial_site(probs, count)
        if match.output_node().kwargs.get("generator") is not None:
            site = "it has a generator of its own"
        self._settle(match, "multinomial", probs, site)

    def _race(
        self, match: Match, probs: Node, noise: object, dim: object = None, keepdim: bool = False
    ) -> None:
        if softmax_of(probs) is None:
            return
        site = race_site(probs, noise, dim, keepdim)
        if len(match.output_node().all_input_nodes[0].users) > 1:
            site = "the ratio is used elsewhere"
        self._settle(match, "exponential race", probs, site)

    def _settle(self, match: Match, idiom: str, probs: Node, site: Site | str) -> None:
        subject = f"{idiom} over {list(value(probs).shape)}{_place(match.output_node())}"
        # The backward pass would run our draw again, with other noise.
        if not isinstance(site, str) and "recompute" in match.output_node().meta:
            site = "it is under activation checkpointing"
        if isinstance(site, str):
            line = f"left alone {subject}: {site}"
        else:
            _replace(match, site)
            mask = "" if site.logits.top_k is None else ", with its top-k mask"
            line = f"rewrote {subject}{mask}"
        if self.report is not None:
            self.report(line)


def _replace(match: Match, site: Site) -> None:
    operands = site.logits._asdict()
    nodes = {name: each for name, each in operands.items() if isinstance(each, Node)}

    def replacement(*values: Any) -> torch.Tensor:
        return site.draw(*(operands | dict(zip(nodes, values, strict=True))).values())

    # In torch 2.11, `is_compiling` is false inside a backend.
    with mock.patch.object(torch.compiler, "is_compiling", return_value=True):
        match.replace_by_example(replacement, list(nodes.values()))
    _erase_unused(match.graph, match.kwargs.values())


def _erase_unused(graph: Graph, nodes: Any) -> None:
    """Erase the nodes that only the old draw used. `eliminate_dead_code` keeps random ones."""
    for node in nodes:
        is_call = isinstance(node, Node) and node.op == "call_function"
        if is_call and not node._erased and not node.users:
            inputs = node.all_input_nodes
            graph.erase_node(node)
            _erase_unused(graph, inputs)


def _place(node: Node) -> str:
    frames = re.findall(r'File "(.*)", line (\d+)', node.stack_trace or "")
    return " at {}:{}".format(*frames[-1]) if frames else ""


@cache
def _source_hash() -> bytes:
    package = Path(__file__).parents[1]
    return get_hash_for_files(tuple(sorted(map(str, package.rglob("*.py")))))
