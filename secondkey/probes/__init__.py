"""The endpoints for load balancers and monitoring systems: /healthz, /readyz and /metrics."""
