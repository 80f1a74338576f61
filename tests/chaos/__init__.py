"""A seeded chaos run: `python -m tests.chaos --help`. docs/faults.md says what it does and checks."""
