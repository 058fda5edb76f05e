"""Requests as plain, versioned data that does not depend on the layout of the tables."""

import math
from collections.abc import Mapping
from typing import Annotated, Any, Literal, TypeVar

import numpy as np
import pydantic
from pydantic import Field, StrictInt, StrictStr

from sampling_graph.arguments import check_count
from sampling_graph.requests.foreign.values import shown
from sampling_graph.requests.heads import Key, RequestId
from sampling_graph.requests.params import LATER_SETTINGS, describe_error
from sampling_graph.requests.pool import Past, RequestPool

# Format 2 adds the fields that have a default. What needs none of them is written in format 1.
_FORMATS = [1, 2]

_LARGEST = float(np.finfo(np.float32).max)
_Count = Annotated[int, Field(ge=0, lt=2**62)]
# JSON has no number for a state that has overflowed.
_Real = Annotated[int, Field(ge=-(2**127), le=2**127)] | float | Literal["inf", "-inf", "nan"]


class _Strict(pydantic.BaseModel, extra="forbid", strict=True):
    pass


class _Ban(_Strict):
    position: _Count
    token_ids: list[_Count]


class _Head(_Strict):
    prompt_ids: list[Any]
    output_ids: list[Any]
    state: dict[str, _Real]
    forks: _Count
    is_fork: bool = False
    earlier_draws: _Count = 0
    trails: dict[str, list[_Real]] = {}
    bans: list[_Ban] = []


class _Request(_Head):
    id: StrictInt | StrictStr
    params: dict[str, Any]
    later_heads: list[_Head] = []


class _State(_Strict):
    format: int
    vocab_size: int
    requests: list[_Request]


class _Suspended(_Strict):
    format: int
    vocab_size: int
    request: _Request


Saved = TypeVar("Saved", _State, _Suspended)


def save_all(pool: RequestPool) -> dict[str, Any]:
    requests = [_save(pool, key) for key in pool.requests if isinstance(key, RequestId)]
    return _header(pool, requests) | {"requests": requests}


def restore_all(like: RequestPool, state: object) -> RequestPool:
    """A new pool, so that a bad state leaves the old one as it is."""
    pool = RequestPool(like.limits, like.report, like.tables.device)
    for saved in _checked(_State, pool, state).requests:
        _restore(pool, saved, saved.id)
    return pool


def save_one(pool: RequestPool, request_id: RequestId) -> dict[str, Any]:
    request = _save(pool, request_id)
    return _header(pool, [request]) | {"request": request}


def restore_one(pool: RequestPool, suspended: object, request_id: RequestId | None) -> RequestId:
    saved = _checked(_Suspended, pool, suspended).request
    request_id = saved.id if request_id is None else request_id
    _restore(pool, saved, request_id)
    return request_id


def _header(pool: RequestPool, requests: list[dict[str, Any]]) -> dict[str, Any]:
    later = [name for name, field in _Request.model_fields.items() if not field.is_required()]
    keys = {key for each in requests for key in (*each, *each["params"])}
    version = 1 if keys.isdisjoint([*later, *LATER_SETTINGS]) else 2
    return {"format": version, "vocab_size": pool.limits.vocab_size}


def _save(pool: RequestPool, request_id: RequestId) -> dict[str, Any]:
    first, *later = (_save_head(pool, key) for key in pool.limits.heads.keys(request_id))
    params, fields = pool[request_id].params, pool.limits.params_type.model_fields
    unused = {x for x in LATER_SETTINGS if getattr(params, x) == fields[x].default}
    settings = params.model_dump(mode="json", include=fields.keys() - unused)
    return (
        {"id": request_id, "params": settings} | first | ({"later_heads": later} if later else {})
    )


def _save_head(pool: RequestPool, key: Key) -> dict[str, Any]:
    request, tables = pool[key], pool.tables
    counters = tables.counters(request.slot)
    output = counters["prompt_length"], counters["length"]
    state, trails = {"seed": request.seed}, {}
    for step in pool.limits.stateful_steps(request.needs):
        now = float(tables.cell(request.slot, step.state_name))
        states = tables.read(request.slot, step.trail, *output).view(np.float32)
        state[step.name] = _as_json(now)
        if (states != now).any():
            trails[step.name] = [*map(_as_json, states.tolist())]
    bans = [{"position": at, "token_ids": [*ids]} for at, ids in sorted(request.bans.items())]
    optional: dict[str, Any] = {"is_fork": request.is_fork, "earlier_draws": request.earlier_draws}
    optional |= {"trails": trails, "bans": bans}
    return {
        "prompt_ids": request.prompt_ids.tolist(),
        "output_ids": tables.read(request.slot, "tokens", *output).tolist(),
        "state": state,
        "forks": request.forks,
    } | {name: value for name, value in optional.items() if value}


def _as_json(value: float) -> Any:
    return value if math.isfinite(value) else str(value)


def _as_float32(value: Any) -> float:
    """A number that is too large for it is infinite."""
    number = float(value)
    return math.copysign(math.inf, number) if abs(number) > _LARGEST else number


def _restore(pool: RequestPool, saved: _Request, request_id: RequestId) -> None:
    keys, heads = pool.limits.heads.keys(request_id), [saved, *saved.later_heads]
    if len(heads) != len(keys):
        raise ValueError(
            f"The saved request {shown(saved.id)} must have {len(keys)} heads, but has "
            f"{len(heads)}."
        )
    params = pool.limits.params_type(**saved.params)
    with pool.admitting(keys):
        for key, head in zip(keys, heads, strict=True):
            for token in (token for ban in head.bans for token in ban.token_ids):
                check_count("Each id of a saved ban", token, high=pool.limits.vocab_size - 1)
            pool.add(key, params, head.prompt_ids, head.output_ids, _past(head, saved.id))


def _past(head: _Head, request_id: RequestId) -> Past:
    seed = head.state.get("seed")
    if type(seed) is not int or not -(2**63) <= seed < 2**63:
        raise ValueError(
            f"The saved state of {shown(request_id)} must have an int64 seed, but has "
            f"{shown(seed)}."
        )
    state = {name: _as_float32(value) for name, value in head.state.items()} | {"seed": seed}
    trails = {name: [*map(_as_float32, states)] for name, states in head.trails.items()}
    # The caller may have shortened the output.
    bans = {x.position: (*x.token_ids,) for x in head.bans if x.position <= len(head.output_ids)}
    return Past(state, trails, head.forks, head.is_fork, head.earlier_draws, bans)


def _checked(kind: type[Saved], pool: RequestPool, given: object) -> Saved:
    if not isinstance(given, Mapping):
        raise ValueError(f"The saved state must be a dict, but is {type(given).__name__}.")
    for key, known in (("format", _FORMATS), ("vocab_size", [pool.limits.vocab_size])):
        if type(found := given.get(key)) is not int or found not in known:
            raise ValueError(
                f"The saved state's {key} must be {' or '.join(map(str, known))}, but is "
                f"{shown(found)}."
            )
    try:
        return kind.model_validate(dict(given))
    except pydantic.ValidationError as error:
        first = error.errors()[0]
    if first["type"] == "missing":
        raise ValueError(f"The saved state must have {shown(first['loc'][-1])}, but lacks it.")
    if first["type"] == "extra_forbidden":
        raise ValueError(f"The saved state must not have {shown(first['loc'][-1])}, but has it.")
    raise ValueError(f"The saved state's {describe_error(first)}")
