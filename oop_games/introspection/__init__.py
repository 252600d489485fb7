"""Tools that look at running code: whose it is, what it holds, and where it went wrong.

This is machinery for undo, the widgets and the checks. No lesson expects you to read it.
"""
