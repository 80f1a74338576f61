"""The `sql` kind. Start at `connector.py`."""
