"""Playtests: the log that a game keeps, and the report made from many players' results."""
