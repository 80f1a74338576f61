"""Measurements of real processes on loopback. Run each as `python -m benchmarks.NAME`."""
