"""The entry point for Slack's buttons."""
