"""Players' results: the log that a game writes, and the one reader of logs and tables."""
