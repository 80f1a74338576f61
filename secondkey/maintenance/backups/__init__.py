"""Backups, restores, and the move from embedded to PostgreSQL.

A database snapshot and a backup file are both read as `Contents`, which can be written to a file or an empty database.
"""
