"""Starts the game. This is the only file that uses `input` and `print`."""


def main():
    print("There is no adventure here yet.")


if __name__ == "__main__":
    main()
