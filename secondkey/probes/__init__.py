"""What machines ask of a web process: /readyz and /metrics."""
