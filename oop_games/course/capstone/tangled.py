"""A game that works, and is badly designed on purpose. Do not copy its style."""

from collections.abc import Callable

from oop_games.core import Dice


def treasure_dive(ask: Callable[[str], str], die: Dice) -> list[int]:
    s = [0, 10, 0]
    while True:
        c = ask(f"Depth {s[0]}, air {s[1]}, gold {s[2]}. down, up, search or quit? ")
        if c == "quit":
            break
        if c == "down" and s[0] < 3:
            s[0] += 1
            s[1] -= 1
            print("You sink.")
        elif c in ("up", "search") and s[0] > 0:
            if c == "search":
                s[2] += die.roll() * s[0]
                s[1] -= 2
                print("You now have", s[2], "gold.")
            else:
                s[0] -= 1
                s[1] -= 2 if s[2] else 1
                print("You rise.")
        else:
            print("You can't do that.")
        if s[1] <= 0:
            s[1] = 0
            if s[0] > 0:
                s[2] = 0
                print("You drop everything, and are hauled out.")
            break
        if s[0] == 0 and s[2] > 0:
            break
    print("You end with", s[2], "gold.")
    return s
