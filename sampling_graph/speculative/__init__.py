"""Speculative decoding: accept a prefix of a draft so that the output follows the target."""
