"""Detectors, alerts, runs and continuous verification. It follows the audit log, and no decision waits for it."""
