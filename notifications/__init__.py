"""E-mail, Slack and webhooks. This reads the audit log, and nothing that decides or runs an action calls it."""
