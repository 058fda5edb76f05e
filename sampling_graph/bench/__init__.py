"""The benchmark behind `sampling-graph bench`."""
