"""The forty squares."""

from collections.abc import Iterable, Iterator
from typing import cast

from oop_games.core import BrokenRule
from oop_games.core.guards import require_part, require_whole_number
from oop_games.monopoly.accounts import require_amount
from oop_games.monopoly.jail import JAIL_POSITION, GoToJail, Jail
from oop_games.monopoly.properties import Group, Property, Railroad, Street, Utility
from oop_games.monopoly.squares import Chance, CommunityChest, Square, Tax

SIZE = 40


class Board:
    """The classic board. Each square that you give takes the place of the one at its position."""

    def __init__(self, squares: Iterable[Square] = ()) -> None:
        if not isinstance(squares, Iterable):
            raise BrokenRule("Give your squares as a list, as in squares=[Jackpot(20)].")
        self.squares = classic_squares()
        replaced = set()
        for square in squares:
            require_square(square)
            if square.position in replaced:
                raise BrokenRule(f"Two of your squares are at position {square.position}.")
            replaced.add(square.position)
            self.squares[square.position] = square
        require_part(self.jail, "jail, as square 10 must be", [], ["lock_up", "release"])
        self.deeds = [square for square in self.squares if isinstance(square, Property)]
        self.groups: dict[str, Group] = {}
        for deed in self.deeds:
            if deed.owner is not None or deed.buildings or deed.turrets or deed.is_mortgaged:
                raise BrokenRule(f"{deed} has been played with already. Make a new one.")
            self.groups.setdefault(deed.group.name, Group(deed.group.name)).add(deed)

    @property
    def jail(self) -> Jail:
        """The square that locks players up and lets them out."""
        return cast(Jail, self.squares[JAIL_POSITION])

    def deed(self, name: str) -> Property:
        """The property with this name."""
        for deed in self.deeds:
            if deed.name == name:
                return deed
        raise BrokenRule(f"No property on this board is called {name!r}.")

    def deeds_ahead(self, position: int) -> list[Property]:
        """The properties in the order that a token on this square would reach them."""
        return sorted(self.deeds, key=lambda deed: (deed.position - position - 1) % SIZE)

    def __getitem__(self, position: int) -> Square:
        return self.squares[position]

    def __iter__(self) -> Iterator[Square]:
        return iter(self.squares)

    def __len__(self) -> int:
        return SIZE


def require_square(square: Square) -> None:
    """Refuse a square that the game could not use."""
    require_part(square, "square", ["position", "name", "has_trains"], ["land", "details"])
    require_position(square.position)
    if isinstance(square, Property):
        require_part(square, "property", ["price", "group", "buildings"], ["rent"])
        require_amount(square.price)
    if isinstance(square, Street) and len(square.rents) != 6:
        raise BrokenRule(f"{square} needs six rents, from bare land to a hotel.")


def require_position(position: int) -> None:
    """Refuse a place that is not on the board."""
    require_whole_number(position, "A position")
    if not 0 <= position < SIZE:
        raise BrokenRule(f"Positions go from 0 to {SIZE - 1}, so there is no square {position}.")


def classic_squares() -> list[Square]:
    """A new set of the squares of the US board."""
    return [
        Square(0, "Go"),
        Street(1, "Mediterranean Avenue", 60, "brown", 50, (2, 10, 30, 90, 160, 250)),
        CommunityChest(2),
        Street(3, "Baltic Avenue", 60, "brown", 50, (4, 20, 60, 180, 320, 450)),
        Tax(4, "Income Tax", 200),
        Railroad(5, "Reading Railroad"),
        Street(6, "Oriental Avenue", 100, "light blue", 50, (6, 30, 90, 270, 400, 550)),
        Chance(7),
        Street(8, "Vermont Avenue", 100, "light blue", 50, (6, 30, 90, 270, 400, 550)),
        Street(9, "Connecticut Avenue", 120, "light blue", 50, (8, 40, 100, 300, 450, 600)),
        Jail(10),
        Street(11, "St. Charles Place", 140, "pink", 100, (10, 50, 150, 450, 625, 750)),
        Utility(12, "Electric Company"),
        Street(13, "States Avenue", 140, "pink", 100, (10, 50, 150, 450, 625, 750)),
        Street(14, "Virginia Avenue", 160, "pink", 100, (12, 60, 180, 500, 700, 900)),
        Railroad(15, "Pennsylvania Railroad"),
        Street(16, "St. James Place", 180, "orange", 100, (14, 70, 200, 550, 750, 950)),
        CommunityChest(17),
        Street(18, "Tennessee Avenue", 180, "orange", 100, (14, 70, 200, 550, 750, 950)),
        Street(19, "New York Avenue", 200, "orange", 100, (16, 80, 220, 600, 800, 1000)),
        Square(20, "Free Parking"),
        Street(21, "Kentucky Avenue", 220, "red", 150, (18, 90, 250, 700, 875, 1050)),
        Chance(22),
        Street(23, "Indiana Avenue", 220, "red", 150, (18, 90, 250, 700, 875, 1050)),
        Street(24, "Illinois Avenue", 240, "red", 150, (20, 100, 300, 750, 925, 1100)),
        Railroad(25, "B&O Railroad"),
        Street(26, "Atlantic Avenue", 260, "yellow", 150, (22, 110, 330, 800, 975, 1150)),
        Street(27, "Ventnor Avenue", 260, "yellow", 150, (22, 110, 330, 800, 975, 1150)),
        Utility(28, "Water Works"),
        Street(29, "Marvin Gardens", 280, "yellow", 150, (24, 120, 360, 850, 1025, 1200)),
        GoToJail(30, "Go to Jail"),
        Street(31, "Pacific Avenue", 300, "green", 200, (26, 130, 390, 900, 1100, 1275)),
        Street(32, "North Carolina Avenue", 300, "green", 200, (26, 130, 390, 900, 1100, 1275)),
        CommunityChest(33),
        Street(34, "Pennsylvania Avenue", 320, "green", 200, (28, 150, 450, 1000, 1200, 1400)),
        Railroad(35, "Short Line"),
        Chance(36),
        Street(37, "Park Place", 350, "dark blue", 200, (35, 175, 500, 1100, 1300, 1500)),
        Tax(38, "Luxury Tax", 100),
        Street(39, "Boardwalk", 400, "dark blue", 200, (50, 200, 600, 1400, 1700, 2000)),
    ]
