"""Graphs for a CPU that another process builds with AOTInductor, and that load in milliseconds.

A `Runner` asks `graphs` for one. If the cache lacks it, `builder` makes a `package` from its
`recipe`, while the caller runs eagerly or waits.
"""
