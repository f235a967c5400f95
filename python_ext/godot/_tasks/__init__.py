"""Coroutines, which signals resume."""
