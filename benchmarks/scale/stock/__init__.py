"""The baseline: the least that a gateway does, written the usual way. It has no policy, no locks and no chain."""
