"""Grading a class, and writing a course for nbgrader.

`hand_ins` finds whose notebook is which lesson, `plan` chooses the cells to run, `marking` runs
them in a `kernel`, and `reports` writes the results.
"""
