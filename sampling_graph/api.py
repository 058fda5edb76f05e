"""The public names of `sampling_graph`."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from sampling_graph.compiling import compile
from sampling_graph.detection import Detection, detect_watermark
from sampling_graph.head.head import Head
from sampling_graph.kept import KeptIds
from sampling_graph.logprobs import Logprobs, prompt_logprobs
from sampling_graph.pipeline import SampleOutput, SampleWithEntropy
from sampling_graph.queries import derive_seeds, query
from sampling_graph.replay.hidden import score_hidden
from sampling_graph.replay.score import score
from sampling_graph.replay.targets import Scores
from sampling_graph.sampling import listing, probs, processed_logits, sample, sample_with
from sampling_graph.speculative.results import Verified, VerifiedInDetail
from sampling_graph.speculative.verify import verify_drafts
from sampling_graph.stages.base import Stage
from sampling_graph.stages.central import XTC, Typical
from sampling_graph.stages.constraints import (
    AllowedTokens,
    BannedTokens,
    GrammarMask,
    LogitBias,
    VocabLimit,
)
from sampling_graph.stages.history import (
    DRY,
    BadWords,
    MinTokens,
    NoRepeatNGram,
    Penalties,
    SequenceBias,
    ThinkingBudget,
)
from sampling_graph.stages.ranked import Skew, TailFree, TopH
from sampling_graph.stages.redraw import RepetitionAware
from sampling_graph.stages.shaping import DynamicTemperature, Guidance, Smoothing, Temperature
from sampling_graph.stages.stateful import AdaptiveP, Mirostat, MirostatV1
from sampling_graph.stages.truncation import Epsilon, Eta, MinP, PLess, TopA, TopK, TopNSigma, TopP
from sampling_graph.stages.watermark import Watermark
from sampling_graph.tracing import Trace, trace

if TYPE_CHECKING:
    from sampling_graph.requests.endings import Finish, Finished
    from sampling_graph.requests.params import SamplingParams
    from sampling_graph.requests.plain_stages import stages_for
    from sampling_graph.requests.prompts import PromptRow
    from sampling_graph.requests.sampler import Sampler

# These need pydantic, so they load at first use. The functions need nothing but torch.
_REQUEST_LAYER = {"PromptRow": "prompts", "Sampler": "sampler", "SamplingParams": "params"}
_REQUEST_LAYER |= {"Finish": "endings", "Finished": "endings", "stages_for": "plain_stages"}

__all__ = [
    "DRY",
    "XTC",
    "AdaptiveP",
    "AllowedTokens",
    "BadWords",
    "BannedTokens",
    "Detection",
    "DynamicTemperature",
    "Epsilon",
    "Eta",
    "Finish",
    "Finished",
    "GrammarMask",
    "Guidance",
    "Head",
    "KeptIds",
    "LogitBias",
    "Logprobs",
    "MinP",
    "MinTokens",
    "Mirostat",
    "MirostatV1",
    "NoRepeatNGram",
    "PLess",
    "Penalties",
    "PromptRow",
    "RepetitionAware",
    "SampleOutput",
    "SampleWithEntropy",
    "Sampler",
    "SamplingParams",
    "Scores",
    "SequenceBias",
    "Skew",
    "Smoothing",
    "Stage",
    "TailFree",
    "Temperature",
    "ThinkingBudget",
    "TopA",
    "TopH",
    "TopK",
    "TopNSigma",
    "TopP",
    "Trace",
    "Typical",
    "Verified",
    "VerifiedInDetail",
    "VocabLimit",
    "Watermark",
    "compile",
    "derive_seeds",
    "detect_watermark",
    "listing",
    "probs",
    "processed_logits",
    "prompt_logprobs",
    "query",
    "sample",
    "sample_with",
    "score",
    "score_hidden",
    "stages_for",
    "trace",
    "verify_drafts",
]


if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name not in _REQUEST_LAYER:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__package__}.requests.{_REQUEST_LAYER[name]}"), name)
