"""The detectors, and what they remember. Nothing here knows of Django or the clock."""
