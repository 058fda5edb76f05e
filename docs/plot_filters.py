"""Draws filters.png: `python docs/plot_filters.py`."""

from pathlib import Path

import matplotlib.pyplot as plt
import torch

import sampling_graph as sg

FILTERS = {
    "TopK(10)": sg.TopK(10),
    "TopP(0.8)": sg.TopP(0.8),
    "MinP(0.1)": sg.MinP(0.1),
    "TopA(0.2)": sg.TopA(0.2),
    "Epsilon(0.01)": sg.Epsilon(0.01),
    "Eta(0.02)": sg.Eta(0.02),
    "TopNSigma(2)": sg.TopNSigma(2),
    "Typical(0.5)": sg.Typical(0.5),
    "TailFree(0.95)": sg.TailFree(0.95),
    "TopH(0.6)": sg.TopH(0.6),
    "XTC(0.05, 1)": sg.XTC(0.05, 1),
    "Mirostat(3, 0.1)": sg.Mirostat(3, 0.1),
}
RANKS = torch.arange(40.0)
ROWS = {"A confident row": -2.0 * RANKS.log1p(), "An uncertain row": -1.6 * (RANKS / 9).log1p()}

figure, axes = plt.subplots(
    2, 2, figsize=(10, 5.5), sharex=True, sharey="row", height_ratios=[1, 3]
)
for (title, logits), (top, bottom) in zip(ROWS.items(), axes.T, strict=True):
    top.bar(RANKS, logits.softmax(dim=0), color="0.4")
    top.set_title(title)
    for row, stage in enumerate(FILTERS.values()):
        is_kept = sg.probs(logits[None], [stage], seed=0)[0] > 0
        colours = ["tab:blue" if kept else "0.88" for kept in is_kept]
        bottom.scatter(RANKS, [-row] * len(RANKS), c=colours, marker="s")
    bottom.set_yticks(range(0, -len(FILTERS), -1), FILTERS)
    bottom.set_xlabel("Rank of the token. Blue is kept.")
axes[0, 0].set_ylabel("Probability")
figure.tight_layout()
figure.savefig(Path(__file__).with_name("filters.png"), dpi=90)
