"""The REST API for agents."""
