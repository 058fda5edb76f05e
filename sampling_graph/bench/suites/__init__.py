"""What is raced against what. Each module has `races(logits, temperature) -> list[Race]`."""
