"""The request layer: validated settings, and the live requests of a continuous batch."""
