"""The draw: Gumbel-max over the masses of the blocks, then Gumbel-max inside the winning block.

This is the one definition of the token. It depends on the kept logits and the row's key alone,
however the filters arrived at them, and takes `vocab / 256 + 256` random numbers a row.
"""

from dataclasses import replace

import torch
from torch import Tensor

from sampling_graph.backends.blocks import BLOCK_SIZE, Blocks
from sampling_graph.backends.window import Window
from sampling_graph.numerics import noise


def draw(
    blocks: Blocks, window: Window, greedy: Tensor, keys: Tensor, rows: Tensor | None = None
) -> tuple[Tensor, Tensor]:
    """One token for each key, and the score of each block. The shard with the best score wins.

    Args:
        blocks: The logits.
        window: Their distribution.
        greedy: bool[batch, 1]. These rows take their largest logit, lowest id first.
        keys: i64[n], from `noise.row_keys`.
        rows: i64[n], the row that each key draws from, or None for one key a row.

    Returns:
        i64[n, 1] and f32[n, blocks]. Meaningless in a row that holds NaN or keeps nothing.
    """
    keys, window = blocks.stored(keys), window.map(blocks.stored)
    source, source_window = blocks, window
    if rows is not None:
        blocks, window, greedy = blocks.take(rows), window.map(lambda x: x[rows]), greedy[rows]

    least = _score_maxima(blocks, window, keys)
    # The other tokens of a block add at most ln(256) = 5.55 to the score of its maximum.
    can_win = least > (least.amax(dim=-1, keepdim=True) - 5.6).masked_fill(greedy, torch.inf)
    masses = _masses(source, source_window, can_win, rows)
    block_scores = torch.where(greedy, blocks.maxima, least + masses.log())
    block = block_scores.argmax(dim=-1, keepdim=True)

    logits, columns = (each.squeeze(1) for each in blocks.read(block))
    token_ids = columns + blocks.first_id
    gumbel = blocks.stored(noise.gumbel(noise.random_bits(keys, noise.TOKEN_STREAM, token_ids)))
    scores = replace(window, top=blocks.maxima.gather(1, block)).gaps(logits) + gumbel
    scores = torch.where(logits >= window.floor, scores, -torch.inf)
    lane = torch.where(greedy, logits, scores).argmax(dim=-1, keepdim=True)
    return token_ids[:, :1] + lane, block_scores


def _score_maxima(blocks: Blocks, window: Window, keys: Tensor) -> Tensor:
    """f32[batch, blocks]: the score that each block would have with its maximum alone."""
    maxima, first = blocks.maxima, blocks.first_id // BLOCK_SIZE
    block_ids = torch.arange(first, first + maxima.shape[1], device=maxima.device)
    gumbel = blocks.stored(noise.gumbel(noise.random_bits(keys, noise.BLOCK_STREAM, block_ids)))
    scores = window.gaps(maxima) + gumbel
    return blocks.stored(torch.where(maxima >= window.floor, scores, -torch.inf))


def _masses(blocks: Blocks, window: Window, wanted: Tensor, rows: Tensor | None) -> Tensor:
    """The kept mass of the `wanted` blocks, in units of their maxima. Each is summed only once."""
    live = wanted
    if rows is not None:
        askers = torch.zeros_like(blocks.maxima).index_put((rows,), wanted.float(), accumulate=True)
        live = askers > 0
    (masses,) = blocks.reduce(
        lambda logits, own: [own.kept_odds(logits)], "sum", live, replace(window, top=blocks.maxima)
    )
    return masses if rows is None else masses[rows]
