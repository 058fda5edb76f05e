"""A row's program: what its stages do, as data for a kernel that already exists.

A function of logits is run once on `Symbol`s, which record each operation on a `Tape`. The tape is
assembled into the instructions of `instructions.py`, and `calls.py` has the kernel run them.
"""
