"""The director and its policies; pacing; luck."""
