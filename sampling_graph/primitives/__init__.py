"""The few operations that carry all the cost, and the only code that knows about targets."""
