"""Other systems' interfaces, as thin adapters. Each imports without the system that it serves."""
