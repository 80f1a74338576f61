"""Converts other systems' descriptions of their tools into policy, for an admin to review."""
