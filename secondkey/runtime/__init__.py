"""The router, and the web and worker processes."""
