"""Detectors, alerts, runs and standing verification. It follows the audit log, and no decision waits for it."""
