"""The draw: Gumbel-max over the blocks' masses, then Gumbel-max inside the winning block.

This is the one definition of the token. It depends on the kept logits and the row's key alone,
however the filters arrived at them, and takes `vocab / 256 + 256` random numbers a row.
"""

import torch
from torch import Tensor

from sampling_graph.primitives import noise
from sampling_graph.primitives.blocks import BLOCK_SIZE, Blocks
from sampling_graph.primitives.floats import gap, odds
from sampling_graph.primitives.target import computed_once


def draw(blocks: Blocks, sharpness: Tensor, floor: Tensor, greedy: Tensor, keys: Tensor) -> Tensor:
    """Draw from `softmax(logits * sharpness)` over the logits that reach `floor`.

    Args:
        blocks: The logits.
        sharpness: f32[batch, 1], positive.
        floor: f32[batch, 1], finite.
        greedy: bool[batch, 1]. These rows take their largest logit, lowest id first.
        keys: i64[batch], from `noise.row_keys`.

    Returns:
        i64[batch, 1]. Meaningless in a row that holds NaN or keeps nothing.
    """
    return draw_in_shard(blocks, sharpness, floor, greedy, keys, 0)[0]


def draw_in_shard(
    blocks: Blocks, sharpness: Tensor, floor: Tensor, greedy: Tensor, keys: Tensor, first: int
) -> tuple[Tensor, Tensor]:
    """`draw` among the blocks from `first` on, and their scores. The best shard has the token."""
    scores = _score_blocks(blocks, sharpness, floor, greedy, keys, first)
    block_scores = torch.where(greedy, blocks.maxima, scores)
    block = block_scores.argmax(dim=-1, keepdim=True)

    logits, token_ids = (each.squeeze(1) for each in blocks.read(block))
    token_ids = token_ids + first * BLOCK_SIZE if first else token_ids
    gumbel = noise.gumbel(noise.random_bits(keys, noise.TOKEN_STREAM, token_ids))
    scores = gap(logits, blocks.maxima.gather(1, block), sharpness) + gumbel
    scores = torch.where(logits >= floor, scores, -torch.inf)
    token = token_ids[:, :1] + torch.where(greedy, logits, scores).argmax(dim=-1, keepdim=True)
    return token, block_scores


def _score_blocks(
    blocks: Blocks, sharpness: Tensor, floor: Tensor, greedy: Tensor, keys: Tensor, first: int
) -> Tensor:
    """f32[batch, blocks]: log mass plus noise, or `-inf` where a block cannot win."""
    maxima = blocks.maxima
    block_ids = torch.arange(first, first + maxima.shape[1], device=maxima.device)
    gumbel = noise.gumbel(noise.random_bits(keys, noise.BLOCK_STREAM, block_ids))
    least = gap(maxima, blocks.top, sharpness) + gumbel
    least = computed_once(torch.where(maxima >= floor, least, -torch.inf))
    # The rest of a block adds at most ln(256) = 5.55 to the score of its maximum alone.
    can_win = least > (least.amax(dim=-1, keepdim=True) - 5.6).masked_fill(greedy, torch.inf)
    (mass,) = blocks.sums(_kept_odds, can_win, maxima, sharpness, floor)
    return least + mass.log()


def _kept_odds(logits: Tensor, top: Tensor, sharpness: Tensor, floor: Tensor) -> list[Tensor]:
    """Each kept token's odds against `top`, as the terms of a sum."""
    return [torch.where(logits >= floor, odds(gap(logits, top, sharpness)), 0)]
