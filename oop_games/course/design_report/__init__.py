"""A design report: a program's stories, drawings, tests and review, gathered on one page.

`report` reads the folder. `stories` plays the scenarios, `testing` runs the tests, also with each
method of `mutants` broken in turn, and `page` writes the HTML.
"""

from oop_games.course.design_report.report import DesignReport

__all__ = ["DesignReport"]
