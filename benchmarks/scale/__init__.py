"""Secondkey under load and at size. Each part compares things measured in turn, in the same run."""
