"""My house rules for Monopoly. They are described in brief.md."""

from oop_games.monopoly import AddOn


class Echo(AddOn):
    """A start on the first rule. Finish it, or delete it and pick another."""

    def after_roll(self, player, first, second, game):
        pass


# List each level that you claim, with its class. To claim the first, take away the # below.
CLAIMED = {
    # "echo 1": Echo,
}
