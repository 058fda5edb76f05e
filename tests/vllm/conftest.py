"""These tests need vLLM: `make test-vllm` installs 0.32, and `make test-hosts` the later ones."""

from importlib.util import find_spec

collect_ignore_glob = [] if find_spec("vllm") else ["*test_*.py"]
# vLLM decides at its import whether it has Triton, so `v2` needs a process of its own.
collect_ignore = ["v2"]
