"""Building blocks that know nothing of agents, policy or actions."""
