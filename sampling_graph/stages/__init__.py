"""The stages, one module for each family, and what it takes to write one."""

from sampling_graph.core.candidates import Candidates, Tokens
from sampling_graph.core.history import History
from sampling_graph.stages.base import Filter, Stage, StatefulStage
from sampling_graph.stages.parameters import (
    Flag,
    HistoryOf,
    Integer,
    Real,
    Reals,
    Sequences,
    State,
    TokenIds,
)

__all__ = [
    "Candidates",
    "Filter",
    "Flag",
    "History",
    "HistoryOf",
    "Integer",
    "Real",
    "Reals",
    "Sequences",
    "Stage",
    "State",
    "StatefulStage",
    "TokenIds",
    "Tokens",
]
