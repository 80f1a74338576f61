"""The REST API, which is the agents' door."""
