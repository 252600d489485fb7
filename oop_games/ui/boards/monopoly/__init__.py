"""Monopoly on screen."""
