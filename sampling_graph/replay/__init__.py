"""Scoring tokens in a trainer, under just the distribution that they were drawn from."""
