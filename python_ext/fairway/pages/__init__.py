"""HTML pages that need no other file, no script and no network, and the charts on them."""
