"""The company as plain dictionaries for screens; docs/company-node.md gives their shapes."""
