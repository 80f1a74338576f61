"""The `http` kind. Start at `connector.py`."""
