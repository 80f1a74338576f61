"""Fixtures for agents' authors."""
