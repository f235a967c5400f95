"""A project's own Python packages: listing them, installing them and finding them."""
