"""The back end of a compiled graph on a CPU: the primitives as C++ loops over one row."""
