import os

import hypothesis
import pytest
import torch

# Two workers share two cores.
os.environ.setdefault("TORCHINDUCTOR_COMPILE_THREADS", "1")
torch.set_num_threads(1)

hypothesis.settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=150
)
hypothesis.settings.load_profile("seeded")


@pytest.fixture(scope="session")
def model_logits():
    """f32[tokens, 50257]: distilgpt2 reading a few sentences."""
    from transformers import AutoModelForCausalLM, AutoTokenizer

    name = "distilbert/distilgpt2"
    text = (
        "The old man walked down to the harbour that morning and found that the boats had all "
        "gone. He asked a boy what had happened, and the boy told him a strange story about a "
        "whale. Scientists say that prices will probably rise next year, although wages in many "
        "cities remain low."
    )
    inputs = AutoTokenizer.from_pretrained(name)(text, return_tensors="pt")
    with torch.no_grad():
        return AutoModelForCausalLM.from_pretrained(name)(**inputs).logits[0].float()
