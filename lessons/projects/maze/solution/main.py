"""Starts the game. This is the only file that uses `input` and `print`."""

from adventure import Adventure


def main():
    game = Adventure()
    print("A storm is rising, and the lighthouse is dark. Type help for the commands.")
    print(game.obey("look"))
    while not game.is_won():
        line = input("> ")
        if line.strip().lower() == "quit":
            return
        print(game.obey(line))
    print("Out at sea, a ship turns away from the rocks. You have won!")


if __name__ == "__main__":
    main()
