"""Work that reaches every app: backups, diagnosis, erasure, key rotation and people."""
