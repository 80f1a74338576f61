"""One noisy agent. Start at `__main__.py`."""
