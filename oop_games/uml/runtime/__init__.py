"""Watching live objects and running code, for the sequence, object and state diagrams."""
