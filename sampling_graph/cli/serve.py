"""The `serve` command, which is transformers' own."""

import sys

try:
    from sampling_graph.compat.transformers._server import Server
except ImportError as error:
    sys.exit(f"serve needs `pip install 'sampling-graph[serve]'`: {error}")

serve = Server
