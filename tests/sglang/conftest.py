"""These tests need SGLang, which `make test-hosts` installs in an environment of its own."""

from importlib.util import find_spec

collect_ignore_glob = [] if find_spec("sglang") else ["test_*.py"]
