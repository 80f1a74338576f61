"""What a card says of the user's request, and of where each target came from. `summary.py` puts it together."""
