"""Destinations, the credentials for them, and how each kind is called. Knows nothing of approvals."""
