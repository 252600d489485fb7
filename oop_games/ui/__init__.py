"""Widgets and the terminal: everything that a player sees and touches."""
