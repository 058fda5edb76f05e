"""Settings as other programs write them: request bodies and preset files."""
