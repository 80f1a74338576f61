"""The most that can go out in 24 hours with no person involved. Every figure is an upper bound."""
