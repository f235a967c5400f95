"""The mowing company: jobs, money, the machine, mishaps and saves. No engine or global state."""
