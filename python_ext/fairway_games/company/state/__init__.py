"""What a company is and remembers. It holds no rules."""
