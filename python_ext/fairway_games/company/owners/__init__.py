"""Modelled owners, and the studies that run them."""
