"""A real step of TRL's `GRPOTrainer`, on a tiny model."""

from unittest import mock

import pytest
import torch
import transformers

import sampling_graph as sg

trl, datasets = pytest.importorskip("trl"), pytest.importorskip("datasets")

from sampling_graph.compat.trl import GRPOTrainer  # noqa: E402


def trainer_of(cls, folder, config=None, **options):
    torch.manual_seed(0)
    tokenizer = transformers.AutoTokenizer.from_pretrained(
        "distilbert/distilgpt2", padding_side="left", pad_token="<|endoftext|>"
    )
    sizes = {"hidden_size": 16, "intermediate_size": 32, "num_attention_heads": 2}
    model = transformers.LlamaForCausalLM(
        transformers.LlamaConfig(
            vocab_size=len(tokenizer), num_hidden_layers=1, initializer_range=1.0, **sizes
        )
    )
    settings = {"temperature": 0.8, "top_p": 0.9, "num_generations": 4, "max_completion_length": 6}
    settings |= {"per_device_train_batch_size": 8, "max_steps": 1, "learning_rate": 1e-2}
    settings |= {"use_cpu": True, "bf16": False, "report_to": [], "save_strategy": "no"}
    return cls(
        model,
        lambda completions, **_: [float(len(each)) for each in completions],
        trl.GRPOConfig(folder, **settings | (config or {})),
        datasets.Dataset.from_dict({"prompt": ["The sky is", "Once upon a time, a"]}),
        processing_class=tokenizer,
        **options,
    )


@pytest.mark.parametrize("sampling", [None, sg.SamplingParams(xtc_probability=0.5)])
def test_our_sampler_draws_and_the_first_ratio_is_one(sampling, tmp_path):
    trainer = trainer_of(GRPOTrainer, tmp_path, sampling=sampling)
    before = trainer.model.lm_head.weight.detach().clone()
    draws = mock.patch.object(sg.Sampler, "forward", autospec=True, side_effect=sg.Sampler.forward)
    batches, scored = [], []
    compute_loss, score = trainer._compute_loss, trainer._get_per_token_logps_and_entropies
    trainer._compute_loss = lambda model, batch: batches.append(batch) or compute_loss(model, batch)
    trainer._get_per_token_logps_and_entropies = lambda *args, **kwargs: (
        scored.append(score(*args, **kwargs)) or scored[-1]
    )

    with draws as calls, torch.compiler.set_stance("force_eager"):
        trainer.train()

    (batch,) = batches
    assert calls.call_count == 6
    assert len(batch["completion_ids"].unique(dim=0)) > 4
    ratios = (scored[-1][0].detach() - batch["sampling_per_token_logps"]).exp()
    assert (ratios[batch["completion_mask"].bool()] - 1).abs().max() < 1e-4
    assert not torch.equal(trainer.model.lm_head.weight, before)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"sampling": sg.SamplingParams(dry_multiplier=0.8)}, "dry_multiplier must be off"),
        ({"sampling": sg.SamplingParams(temperature=0.5)}, "temperature must be unset"),
        ({"config": {"repetition_penalty": 1.2}}, "repetition_penalty must be 1"),
        ({"config": {"generation_kwargs": {"temperature": 0.3}}}, "temperature must be 0.8"),
        ({"config": {"generation_kwargs": {"sequence_bias": [[[1], 2.0]]}}}, "sequence_bias must"),
    ],
)
def test_what_a_kept_set_cannot_replay_is_refused(options, message, tmp_path):
    with pytest.raises(ValueError, match=message):
        trainer_of(GRPOTrainer, tmp_path, **options)
