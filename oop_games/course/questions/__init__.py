"""Ungraded questions, which keep their answer back until the student has committed to one."""
