"""Mowers and tools: their wear, their care and their prices."""
