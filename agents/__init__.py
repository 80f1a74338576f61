"""Agents, their keys, and the record of what is halted."""
