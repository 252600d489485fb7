"""The course as a static site, on which JupyterLite runs Python in the student's browser.

The modules here build it. `extension` runs in its page, and `kernel` beside each notebook's Python.
"""
