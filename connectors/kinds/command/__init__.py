"""The `command` kind. Start at `connector.py`."""
