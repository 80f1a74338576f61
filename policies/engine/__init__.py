"""The rules engine. It is pure: no Django, no database, no clock."""
