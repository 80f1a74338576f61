"""Where each target of an action came from. `tracing.py` has the rules."""
