"""Grading a class, and writing a course for nbgrader.

A `run` has four steps. `hand_ins` finds whose work is what, by the names that `platforms` give or
else by the `layout` of the folders. `whole_class` has each notebook (`marking`) and each program
(`project_marking`) marked in a `kernel`. `scoring` adds lateness, and the overrides in the `sheet`.
`reports` writes the grades, the pages and the platform's `gradebook`.
"""
