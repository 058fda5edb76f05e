"""One instance of each stage with per-row tensors, which bites on any logits."""

import torch

import sampling_graph as sg

STAGES = [v for v in vars(sg).values() if isinstance(v, type) and issubclass(v, sg.Stage)]
STAGES.remove(sg.Stage)
# Those that another stage may follow.
SHAPING = [cls for cls in STAGES if cls is not sg.Watermark]


def example(cls, logits, is_on=None):
    """`cls`, at its off value in the rows outside `is_on`."""
    batch, vocab = logits.shape
    is_on = torch.ones(batch, dtype=torch.bool) if is_on is None else is_on

    def col(on, off):
        return torch.where(is_on.to(logits.device), on, off)

    best = logits.float().topk(3).indices
    listed = best.where(col(True, False)[:, None], -1)
    looping = best[:, [0, 1, 2, 0, 1, 2, 0, 1]]
    words = torch.stack([listed[:, [1, 0]], listed[:, [2, 2]]], dim=1)
    biases = torch.ones_like(listed).float()
    arguments = {
        sg.Temperature: [col(0.7, 1.0)],
        sg.TopK: [col(5, 0)],
        sg.TopP: [col(0.8, 1.0)],
        sg.MinP: [col(0.2, 0.0)],
        sg.PLess: [col(True, False)],
        sg.TopA: [col(0.5, 0.0)],
        sg.Epsilon: [col(3e-3, 0.0)],
        sg.Eta: [col(0.1, 0.0)],
        sg.TopNSigma: [col(1.5, 0.0)],
        sg.Typical: [col(0.7, 1.0)],
        sg.XTC: [col(0.02, 0.02), col(1.0, 0.0)],
        sg.TopH: [col(0.6, 0.0)],
        sg.TailFree: [col(0.7, 1.0)],
        sg.Skew: [col(0.5, 0.0)],
        sg.DynamicTemperature: [col(0.5, 0.0), col(2.0, 0.0), col(1.0, 1.0)],
        sg.Smoothing: [col(0.3, 0.0), col(1.5, 1.5)],
        sg.Guidance: [logits.roll(1, dims=1) / 2, col(1.5, 1.0)],
        sg.Mirostat: [col(3.0, -1.0), col(0.1, 0.1), col(6.0, 6.0)],
        sg.MirostatV1: [col(3.0, -1.0), col(0.1, 0.1), col(6.0, 6.0)],
        sg.AdaptiveP: [col(0.3, -1.0), col(0.9, 0.9), col(0.4, 0.4)],
        sg.Penalties: [best, looping, col(1.1, 1.0), col(0.1, 0.0), col(0.2, 0.0), col(9, 9)],
        sg.DRY: [looping, col(0.8, 0.0), col(1.75, 1.75), col(2, 2)],
        sg.NoRepeatNGram: [looping, col(3, 0)],
        sg.BadWords: [looping, words],
        sg.SequenceBias: [
            looping,
            words,
            biases[:, :2].clone(memory_format=torch.contiguous_format),
        ],
        sg.MinTokens: [col(2, 2), col(3, 0), best],
        sg.ThinkingBudget: [looping, col(1, -1), best[:, [2, 0]], best[:, [1, 1]]],
        sg.RepetitionAware: [looping, col(4, 0), col(2, 2)],
        sg.LogitBias: [listed, biases],
        sg.BannedTokens: [listed],
        sg.AllowedTokens: [torch.cat([listed, (listed * 0 + 11).where(listed >= 0, -1)], dim=1)],
        sg.VocabLimit: [col(vocab // 2, vocab)],
        sg.GrammarMask: [col(0x55555555, -1).int()[:, None].repeat(1, (vocab + 31) // 32)],
    }
    if cls is sg.Watermark:
        return cls(looping[:, :6], col(42, 42), enabled=col(True, False))
    return cls(*arguments[cls])
