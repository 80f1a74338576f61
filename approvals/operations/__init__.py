"""Administration that touches actions: policy changes, imports, erasure and restores."""
