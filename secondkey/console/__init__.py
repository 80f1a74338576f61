"""The pages where people review."""
