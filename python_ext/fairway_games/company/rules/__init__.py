"""What happens to a company. Each rule is a function that takes one."""
