"""The race against other libraries' samplers.

Each peer has a `prepare(logits, case)`, which returns a call that gives the token ids, or None if
it has nothing for that case. Logits may be overwritten, and are put back outside the timing.
"""
