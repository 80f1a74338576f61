"""The policy file: reading it with line numbers, and writing it back."""
