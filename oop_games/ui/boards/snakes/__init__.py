"""Snakes and Ladders on screen."""
