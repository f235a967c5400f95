"""One playthrough: tuning, ratings and the director together, and its saved state."""
