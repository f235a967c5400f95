"""From the phone call to the review."""
