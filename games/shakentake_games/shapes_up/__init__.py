"""Shapes Up. Rule numbers (U1 to U33) are those of docs/reference/rule-numbers.md."""
