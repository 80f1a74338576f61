"""Signing in: passwords, second factors, OpenID Connect, rate limits, and who may see the console."""
