"""Snakes and Ladders. The rules and the messages are in brief.md.

To play:   python main.py
To check:  oop-games check
"""


def main():
    """Ask for the player's name, set the game up, and play it to the end."""


if __name__ == "__main__":
    main()
