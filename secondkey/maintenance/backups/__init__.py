"""Backups, restores, and the move from embedded to PostgreSQL.

A snapshot of a database and a backup file both give `Contents`. A file and an empty database both take them.
"""
