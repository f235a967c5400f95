"""The tuning file: levels, dials, curves and encounters; reading, checking and editing it."""
