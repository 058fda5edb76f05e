"""What stages work with: the tokens still in the running, and the tokens so far."""
