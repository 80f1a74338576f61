"""Erasing personal data from every app that may hold some: on request, and by age."""
