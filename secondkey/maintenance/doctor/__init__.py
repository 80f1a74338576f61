"""`secondkey doctor`. It must run when nothing else does, so it prepares nothing and writes nothing."""
