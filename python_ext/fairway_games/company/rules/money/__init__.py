"""Cash, bills and the depot."""
