"""The audit log: one keyed hash chain for each agent, and one for administration."""
