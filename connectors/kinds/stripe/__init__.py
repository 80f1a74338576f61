"""The `stripe` kind. Start at `connector.py`."""
