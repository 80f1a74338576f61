"""Back-ups, restores, and the move from embedded to PostgreSQL.

A snapshot of a database and a back-up file both give `Contents`. A file and an empty database both take them.
"""
