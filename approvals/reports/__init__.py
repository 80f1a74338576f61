"""Reading actions: search, floods, insight, backtests, simulation and verification. Nothing here writes."""
