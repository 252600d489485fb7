"""The maze adventure on screen."""
