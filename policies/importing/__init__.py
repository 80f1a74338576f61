"""Turning what other systems say of their tools into policy, for an admin to read."""
