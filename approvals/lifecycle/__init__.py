"""All that must be right for money. Start at `proposing.py` and `executing.py`."""
