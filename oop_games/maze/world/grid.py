"""Places on the grid. (0, 0) is the north-west corner, which people call A1."""

from string import ascii_uppercase

Place = tuple[int, int]  # column, row

GRID_SIZE = 20
STEPS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
DOWN = "down"  # the way out of a level


def neighbours(place: Place) -> dict[str, Place]:
    """The four places next to this one, by direction."""
    column, row = place
    return {way: (column + across, row + down) for way, (across, down) in STEPS.items()}


def direction_to(start: Place, end: Place) -> str | None:
    """The way from one place to the next, or None if they are not side by side."""
    return next((way for way, place in neighbours(start).items() if place == end), None)


def is_on_grid(place: Place) -> bool:
    """Is there space for a room here?"""
    return all(0 <= number < GRID_SIZE for number in place)


def place_name(place: Place) -> str:
    """A place as a spreadsheet names it: (1, 2) is B3."""
    column, row = place
    return f"{ascii_uppercase[column]}{row + 1}" if is_on_grid(place) else str(place)
