"""Actions, from proposal through review to execution."""
