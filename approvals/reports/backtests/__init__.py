"""Replaying history through the engine under another policy."""
