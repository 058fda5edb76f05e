"""What the docs show and claim about tensor parallelism."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from sampling_graph.bench.logits import model_like
from tests.distributed.checks import spread
from tests.distributed.ranks import LOOPBACK, Meter
from tests.distributed.traffic import STEPS, VOCAB, calculated, row, traffic
from tests.stages.examples import STAGES, example

ROOT = Path(__file__).parents[2]


def measure():
    logits = spread(model_like(2, VOCAB).bfloat16(), "vocab")
    with Meter() as gathering:
        logits.full_tensor()
    steps = {name: traffic(logits, stages, **options) for name, (stages, options) in STEPS.items()}
    return gathering.bytes // 2, steps


def test_the_table_of_traffic(groups):
    measured = [groups[size].run(measure)[0] for size in (2, 3)]
    for gathering, steps in measured:
        assert gathering == 2 * VOCAB
        assert 0 < steps["Temperature, top-k 50"][1] <= 0.05 * gathering
    larger = calculated([8, 64])
    lines = "\n".join(row(name, [measured[0][1][name], *larger[name]]) for name in STEPS)
    assert lines in (ROOT / "docs/benchmarks.md").read_text(), lines


def stages_that_gather():
    logits = model_like(1, 20000)
    sharded = spread(logits, "vocab")
    sizes = {cls.__name__: traffic(sharded, [example(cls, logits)])[1] for cls in STAGES}
    return {name for name, size in sizes.items() if size > 0.05 * logits.nbytes}


def test_only_the_listed_stages_gather(groups):
    (line,) = re.findall(
        r"([^.]*)gather\s+the\s+vocabulary", (ROOT / "docs/reference.md").read_text()
    )
    assert groups[2].run(stages_that_gather)[0] == set(re.findall(r"`(\w+)`", line))


def test_plain_tensors_do_not_load_dtensor():
    script = (
        "import sys, torch, sampling_graph as sg; sg.sample(torch.ones(1, 9), top_k=2, logprobs=1);"
        "print([n for n in sys.modules if n.endswith(('distributed.tensor', 'graph.distributed'))])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT).strip() == b"[]"


@pytest.mark.full
def test_the_torchrun_example():
    command = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2"]
    command += ["--rdzv-backend=c10d", "--rdzv-endpoint=127.0.0.1:0", "--local-addr=127.0.0.1"]
    environment = os.environ | {"GLOO_SOCKET_IFNAME": LOOPBACK}
    printed = subprocess.check_output(
        [*command, "docs/tensor_parallel.py"], cwd=ROOT, env=environment, text=True, timeout=300
    )
    first, second = re.findall(r"rank \d: (.*), as on one device: True", printed)
    assert first == second
