"""Proving, from the records alone, that each claimed action was entitled to run.

It is an independent check, so it shares no code with what decides and executes, beyond the policy's classes, CEL, and
the functions that read values out of arguments, results and text.

Order across chains comes from the ids of audit events, never from clocks. An event is inserted while its writer holds
its locks, so of two events that were written under one lock, the later has the higher id.
"""
