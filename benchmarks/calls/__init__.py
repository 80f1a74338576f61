"""Whole allowed calls. Start at `__main__.py`."""
