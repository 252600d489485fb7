from oop_games.course import expect


def polite(program):
    expect("Hello Bo" in program.run("Bo").output, "Greet anyone.")
