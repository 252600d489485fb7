"""The ticket machine."""

from tickets import Machine


def main():
    """Take orders until `done` is typed."""
    machine = Machine()
    while (order := input("Ticket? ")) != "done":
        kind, stops = order.split()
        if machine.offers(kind):
            print("That costs", machine.sell(kind, int(stops)))
        else:
            print("There is no such ticket")
    print("Takings", machine.takings)


if __name__ == "__main__":
    main()
