"""Lists in the console: reading what people paste, and what a card offers to add."""
