"""Tunes any game by having its own bots play it."""
