"""The tables that a format 1 tuning file, or no file, starts from."""
