"""The company as plain dictionaries for screens; company-node.md gives their shapes."""
