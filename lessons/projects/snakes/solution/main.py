"""Snakes and Ladders. To play: python main.py"""

from dice import Dice
from game import Game
from player import Player


def main():
    """Ask for the player's name, set the game up, and play it to the end."""
    print("Enter the player name and hit enter")
    game = Game(Player(input()), Dice(faces=2))
    print("The game setup is ready")
    game.play()


if __name__ == "__main__":
    main()
