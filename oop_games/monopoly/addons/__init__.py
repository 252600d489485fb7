"""The add-ons, one to a module. A `Rules` value says which of them a game is played with."""
