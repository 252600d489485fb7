"""One function for each part that has neither transcripts nor concepts."""

from oop_games.course import expect, expect_attribute


def machine(program):
    tickets = program.load("tickets")
    expect(hasattr(tickets, "Machine"), "tickets.py has no class called `Machine`.")
    first, second = tickets.Machine(), tickets.Machine()
    first.sell("adult", 3)
    first.sell("child", 3)
    expect_attribute(first, "takings", 9, "After an adult's and a child's ticket for 3 stops")
    expect_attribute(second, "takings", 0, "When only another machine has sold tickets")
