"""The `smtp` kind. Start at `connector.py`."""
