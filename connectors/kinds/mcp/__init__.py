"""The `mcp` kind. Start at `connector.py`."""
