"""Modelled hands, and the study and forecast that play them."""
