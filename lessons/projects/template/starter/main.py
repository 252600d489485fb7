"""The ticket machine. The task is in brief.md."""


def main():
    """Take orders until `done` is typed."""


if __name__ == "__main__":
    main()
