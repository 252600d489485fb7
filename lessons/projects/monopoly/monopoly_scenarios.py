"""What each level must do, as short games. None of them sets off a rule that it is not about.

`pause()` marks the place where a save is tried. A scenario that `needs` other rules is played only
when those have passed too.
"""

from collections.abc import Callable
from dataclasses import dataclass

from oop_games.monopoly import EndingTurn, InJail, ReadyToRoll

RULES = {
    "echo": 2,
    "upkeep": 2,
    "crossings": 2,
    "regulars": 2,
    "prison": 3,
    "savings": 2,
    "haggling": 2,
}
LEVELS = [f"{rule} {number}" for rule, top in RULES.items() for number in range(1, top + 1)]

GO, INCOME_TAX, JAIL = 0, 4, 10
READING, PENNSYLVANIA, B_AND_O, SHORT_LINE = 5, 15, 25, 35
# Streets of different sets. Their rents are 12, 16, 20, 24, 28 and 35.
VIRGINIA, NEW_YORK, ILLINOIS, MARVIN, GREEN, PARK_PLACE = 14, 19, 24, 29, 34, 37
STREETS = [6, 8, 9, 11, 13, 14, 16, 18, 19, 21, 23, 24, 26, 27]


@dataclass(frozen=True)
class Scenario:
    play: Callable
    levels: set[str]
    needs: set[str]

    @property
    def has_pause(self):
        return "pause" in self.play.__code__.co_names


SCENARIOS = []


def scenario(*names, needs=()):
    """Register a scenario for these levels. The name of a rule stands for all of its levels."""
    levels = {level for level in LEVELS if level.startswith(names)}
    return lambda play: SCENARIOS.append(Scenario(play, levels, set(needs)))


# Echo.


@scenario("echo")
def the_same_total_earns_a_prize(table):
    table.roll("Ada", 1, 4)
    table.paid("A first roll echoes nothing.")
    table.roll("Ada", 2, 3)
    table.paid("The two rolls have the same total.", Ada=30)
    table.roll("Ada", 2, 4)
    table.paid("This total is another.")
    table.roll("Ada", 1, 4)
    table.paid("Only the roll just before counts.")


@scenario("echo")
def each_player_has_their_own_last_roll(table):
    table.roll("Ada", 1, 4)
    table.roll("Bob", 1, 4)
    table.paid("Only a player's own roll can be echoed.")
    table.roll("Cy", 2, 6)
    table.pause()
    table.roll("Ada", 4, 1)
    table.paid("What the others have rolled since does not matter.", Ada=30)


@scenario("echo")
def a_throw_in_jail_is_no_roll(table):
    table.roll("Ada", 1, 4)
    table.jail("Ada")
    table.roll("Ada", 2, 3)
    table.paid("A throw made in jail is no roll.")
    table.roll("Ada", 5, 5)
    table.roll("Ada", 2, 3)
    table.paid("Her previous roll was the one before jail.", Ada=30)


@scenario("echo 1")
def the_prize_stays_the_same(table):
    table.roll("Ada", 3, 4)
    for _ in range(2):
        table.roll("Ada", 3, 4)
        table.paid("At level 1, every echo earns the same.", Ada=30)


@scenario("echo 2")
def the_prize_grows(table):
    table.roll("Ada", 3, 4)
    table.roll("Bob", 1, 2)
    table.roll("Ada", 3, 4)
    table.paid("This is her first echo.", Ada=30)
    table.roll("Bob", 1, 2)
    table.paid("This is his first echo.", Bob=30)
    table.pause()
    for prize, nth in [(60, "second"), (120, "third"), (120, "fourth")]:
        table.roll("Ada", 3, 4)
        table.paid(f"This is her {nth} echo in a row.", Ada=prize)
    table.roll("Ada", 2, 4)
    table.roll("Ada", 2, 4)
    table.paid("Another total starts the prize again.", Ada=30)


# Upkeep.


@scenario("upkeep")
def each_deed_cuts_the_salary(table):
    table.give("Ada", VIRGINIA)
    table.pass_go("Ada")
    table.paid("The salary is $200, less $15 for the deed.", Ada=185)
    table.pause()
    table.give("Ada", B_AND_O, 12)
    table.give("Ada", PARK_PLACE, mortgaged=True)
    table.land("Ada", GO)
    table.paid("Three of her deeds are not mortgaged.", Ada=155)
    table.pass_go("Bob")
    table.paid("Bob has no deeds.", Bob=200)


@scenario("upkeep 1")
def the_salary_stops_at_nothing(table):
    table.give("Ada", *STREETS[:13], buildings=1)
    table.pass_go("Ada")
    table.paid("13 deeds cost $195, and at level 1 houses cost nothing.", Ada=5)
    table.give("Ada", STREETS[13])
    table.pass_go("Ada")
    table.paid("At level 1, the salary never falls below $0.")


@scenario("upkeep 2")
def buildings_cost_too(table):
    table.give("Ada", VIRGINIA, buildings=4)
    table.pass_go("Ada")
    table.paid("The upkeep is $15, and 4 times $20.", Ada=105)
    table.give("Ada", VIRGINIA, buildings=5)
    table.pass_go("Ada")
    table.paid("The upkeep is $15 and $125. A street with a hotel has no houses.", Ada=60)
    table.give("Ada", NEW_YORK, buildings=3)
    table.pass_go("Ada")
    table.paid("The upkeep is $215, which is more than the salary.", Ada=-15)
    table.set_cash("Ada", 14)
    table.pass_go("Ada")
    table.is_short("Ada", 1)


# Crossings.


@scenario("crossings")
def passing_a_railroad_costs_a_toll(table):
    table.give("Bob", PENNSYLVANIA)
    table.roll("Ada", 1, 2, to=17)
    table.paid("She crossed Bob's railroad.", Ada=-10, Bob=10)
    table.pause()
    table.roll("Ada", 1, 3, to=16)
    table.paid("She crossed Bob's railroad.", Ada=-10, Bob=10)
    table.roll("Ada", 2, 3, to=20)
    table.paid("The square where a move starts does not count.")
    table.roll("Ada", 2, 4, to=PENNSYLVANIA)
    table.paid("Where a move stops, only the rent of $25 is due.", Ada=-25, Bob=25)
    table.roll("Bob", 1, 2, to=17)
    table.paid("The railroad is his own.")
    table.roll("Cy", 1, 2, to=26)
    table.paid("Nobody owns B&O Railroad.")
    table.give("Bob", PENNSYLVANIA, mortgaged=True)
    table.roll("Ada", 1, 2, to=17)
    table.paid("A mortgaged railroad takes no toll.")


@scenario("crossings")
def one_roll_can_cross_two(table):
    table.give("Bob", SHORT_LINE, 39)
    table.give("Cy", READING)
    table.roll("Ada", 6, 6, to=6)
    why = "She crossed Short Line, Go and Reading Railroad."
    table.paid(why, Bob=10, Cy=10, Ada=180)


@scenario("crossings")
def jail_has_no_tolls(table):
    table.give("Bob", PENNSYLVANIA)
    table.roll("Ada", 1, 1)
    table.roll("Ada", 2, 2)
    table.roll("Ada", 4, 4, to=20)
    table.paid("A third double goes straight to jail, and crosses nothing.")
    table.roll("Ada", 5, 5)
    table.paid("A throw made in jail is no roll.")


@scenario("crossings")
def a_toll_can_be_too_much(table):
    table.give("Bob", PENNSYLVANIA)
    table.set_cash("Ada", 9)
    table.roll("Ada", 1, 2, to=17)
    table.is_short("Ada", 1, to="Bob")


@scenario("crossings 1")
def every_toll_is_the_same(table):
    table.give("Bob", READING, PENNSYLVANIA)
    table.give("Ada", SHORT_LINE)
    table.roll("Ada", 1, 2, to=17)
    table.paid("At level 1, every toll is $10.", Ada=-10, Bob=10)


@scenario("crossings 2")
def a_network_asks_for_more(table):
    table.give("Bob", READING, PENNSYLVANIA, PARK_PLACE)
    table.give("Bob", B_AND_O, mortgaged=True)
    table.give("Ada", SHORT_LINE, mortgaged=True)
    table.give("Ada", VIRGINIA)
    table.roll("Ada", 1, 2, to=17)
    table.paid("Bob holds three railroads, and hers is mortgaged.", Ada=-30, Bob=30)
    table.give("Ada", SHORT_LINE)
    table.roll("Ada", 1, 3, to=17)
    table.paid("Her railroad is no longer mortgaged, so she crosses for free.")


# Regulars.


def pays_rent(table, visitor, position, rent, why):
    table.land(visitor, position)
    table.paid(why, **{visitor: -rent, table.game.board[position].owner.name: rent})


@scenario("regulars")
def a_second_visit_is_cheaper(table):
    table.give("Bob", PARK_PLACE, GREEN)
    pays_rent(table, "Ada", PARK_PLACE, 35, "The first rent is paid in full.")
    pays_rent(table, "Cy", PARK_PLACE, 35, "It is Cy's first time here.")
    pays_rent(table, "Ada", GREEN, 28, "It is her first time on this deed.")
    table.pause()
    pays_rent(table, "Ada", PARK_PLACE, 27, "A quarter of $35, rounded down, is taken off.")


@scenario("regulars")
def only_a_visit_with_rent_counts(table):
    table.land("Ada", PARK_PLACE)
    table.give("Bob", PARK_PLACE, mortgaged=True)
    table.land("Ada", PARK_PLACE)
    table.give("Bob", PARK_PLACE)
    pays_rent(table, "Ada", PARK_PLACE, 35, "No rent was due on her earlier visits.")
    table.give("Bob", PARK_PLACE, buildings=1)
    pays_rent(table, "Ada", PARK_PLACE, 132, "The rent is now $175, less a quarter.")


@scenario("regulars 1")
def the_discount_stays_the_same(table):
    table.give("Bob", PARK_PLACE)
    for rent in (35, 27, 27):
        pays_rent(table, "Ada", PARK_PLACE, rent, "At level 1, each later time is a quarter off.")
    table.give("Cy", PARK_PLACE)
    pays_rent(table, "Ada", PARK_PLACE, 27, "At level 1, a change of owner makes no difference.")


@scenario("regulars 2")
def the_discount_grows_until_the_owner_changes(table):
    table.give("Bob", PARK_PLACE)
    for time, rent in enumerate((35, 27, 18, 18), 1):
        pays_rent(
            table, "Ada", PARK_PLACE, rent, f"This is visit {time}, and the full rent is $35."
        )
    table.pause()
    table.give("Cy", PARK_PLACE)
    pays_rent(table, "Ada", PARK_PLACE, 35, "With a new owner, it counts as the first time.")
    pays_rent(table, "Ada", PARK_PLACE, 27, "This is the second time with Cy.")
    table.give("Bob", PARK_PLACE)
    pays_rent(table, "Ada", PARK_PLACE, 35, "Bob is not the owner who last asked her for rent.")


# Prison.


@scenario("prison")
def a_jailed_owner_collects_half(table):
    table.give("Bob", PARK_PLACE, GREEN, B_AND_O)
    table.jail("Bob")
    pays_rent(table, "Ada", PARK_PLACE, 17, "Half of $35 is rounded down.")
    pays_rent(table, "Ada", B_AND_O, 12, "Half of $25 is rounded down.")
    table.free("Bob")
    table.jail("Cy")
    pays_rent(table, "Ada", GREEN, 28, "An owner who is just visiting collects it all.")


@scenario("prison", needs=["regulars"])
def a_regular_pays_a_jailed_owner(table):
    table.give("Bob", PARK_PLACE)
    pays_rent(table, "Ada", PARK_PLACE, 35, "The first rent is paid in full.")
    table.jail("Bob")
    pays_rent(table, "Ada", PARK_PLACE, 13, "Regulars makes it $27, and Prison halves that.")


@scenario("prison 2", "prison 3")
def a_visitor_bails_a_prisoner_out(table):
    table.jail("Bob")
    table.jail("Cy")
    table.set_cash("Ada", 80)
    table.land("Ada", JAIL)
    table.pause()
    table.offers("Bail out Bob", "There is one move for each prisoner.")
    table.choose("Bail out Cy")
    table.paid("Bail is $40, and goes to the bank.", Ada=-40)
    if table["Cy"].in_jail or table["Cy"].position != JAIL or not table["Bob"].in_jail:
        table.fail("Cy should be free and still on the square, and Bob should still be in jail.")
    table.state_is(EndingTurn, "Ada should be free to end her turn")
    table.refuses("Bail out Cy", "Cy is no longer in jail.")
    table.choose("Bail out Bob")
    table.paid("$40 is just enough.", Ada=-40)


@scenario("prison 2", "prison 3")
def bail_has_its_time_and_place(table):
    table.jail("Bob")
    table.land("Ada", 20)
    table.refuses("Bail out", "She is not visiting the jail.")
    table.set_cash("Ada", 39)
    table.land("Ada", JAIL)
    table.refuses("Bail out", "Bail is $40.")
    table.set_cash("Ada", 500)
    table.turn_of("Ada")
    table.refuses("Bail out", "Her next turn has begun, and she has yet to roll.")
    table.land("Cy", 30)
    table.refuses("Bail out", "Cy is a prisoner, not a visitor.")


def bails_out(table, visitor, prisoner):
    table.jail(prisoner)
    table.land(visitor, JAIL)
    table.choose(f"Bail out {prisoner}")
    table.paid("Bail is $40.", **{visitor: -40})


@scenario("prison 2")
def bail_earns_nothing(table):
    table.give("Bob", GREEN)
    bails_out(table, "Ada", "Bob")
    pays_rent(table, "Ada", GREEN, 28, "At level 2, there are no favours.")


@scenario("prison 3")
def each_bail_earns_one_free_rent(table):
    table.give("Bob", NEW_YORK, ILLINOIS, GREEN)
    table.give("Cy", VIRGINIA)
    table.give("Ada", MARVIN)
    bails_out(table, "Ada", "Bob")
    bails_out(table, "Ada", "Bob")
    table.pause()
    pays_rent(table, "Cy", GREEN, 28, "The favours are owed to Ada.")
    pays_rent(table, "Ada", VIRGINIA, 12, "Cy owes her no favour.")
    pays_rent(table, "Bob", MARVIN, 24, "It is Bob who owes the favours.")
    pays_rent(table, "Ada", NEW_YORK, 0, "This uses the first of two favours.")
    table.jail("Bob")
    pays_rent(table, "Ada", ILLINOIS, 0, "This uses the second favour.")
    pays_rent(table, "Ada", GREEN, 14, "Both favours are used up, and Bob is in jail.")


# Savings.


def deposits(table, name, times):
    table.turn_of(name)
    for _ in range(times):
        table.choose("Deposit")
    table.paid("Each deposit is $100.", **{name: -100 * times})


@scenario("savings")
def money_goes_in_and_comes_out(table):
    table.refuses("Withdraw", "She has no savings.")
    deposits(table, "Ada", 2)
    table.state_is(ReadyToRoll, "Ada should still have her roll")
    table.land("Ada", 20)
    table.choose("Deposit")
    table.paid("Each deposit is $100.", Ada=-100)
    table.pause()
    table.turn_of("Bob")
    table.refuses("Withdraw", "It is Bob's turn, and he has no savings.")
    table.land("Ada", 20)
    table.choose("Withdraw")
    table.paid("All of her savings come back.", Ada=300)
    table.refuses("Withdraw", "She has no savings left.")
    table.state_is(EndingTurn, "Ada should be free to end her turn")


@scenario("savings")
def a_deposit_needs_the_cash(table):
    table.set_cash("Bob", 99)
    table.turn_of("Bob")
    table.refuses("Deposit", "It is Bob's turn, and he has less than $100.")
    table.set_cash("Cy", 100)
    table.jail("Cy")
    deposits(table, "Cy", 1)
    table.state_is(InJail, "Cy should still have a throw to make in jail")


@scenario("savings")
def savings_can_meet_a_debt(table):
    table.set_cash("Ada", 250)
    deposits(table, "Ada", 1)
    table.land("Ada", INCOME_TAX)
    table.is_short("Ada", 50)
    table.refuses("Deposit", "She is in debt.")
    table.choose("Withdraw")
    table.paid("All of her savings come back, and the debt waits.", Ada=100)
    table.choose("Pay debt")
    table.paid("The tax is $200.", Ada=-200)


@scenario("savings")
def another_decision_comes_first(table):
    deposits(table, "Ada", 1)
    table.land("Ada", VIRGINIA, pay=False)
    table.refuses("Deposit", "She has to decide on the deed first.")
    table.refuses("Withdraw", "She has to decide on the deed first.")


@scenario("savings 1")
def savings_do_not_grow(table):
    deposits(table, "Ada", 1)
    table.pass_go("Ada")
    table.choose("Withdraw")
    table.paid("The salary is $200, and at level 1 there is no interest.", Ada=300)


@scenario("savings 2")
def savings_earn_interest(table):
    deposits(table, "Ada", 3)
    table.pass_go("Bob")
    table.paid("Bob has no savings.", Bob=200)
    table.land("Ada", GO)
    table.paid("Interest goes into the savings, not into cash.", Ada=200)
    table.pause()
    table.pass_go("Ada")
    table.pass_go("Ada")
    table.paid("Interest goes into the savings, not into cash.", Ada=400)
    table.pass_go("Ada")
    table.paid("Interest goes into the savings, not into cash.", Ada=200)
    table.choose("Withdraw")
    table.paid("Her $300 grew by $30, $33, $36 and $39.", Ada=438)


@scenario("savings 2")
def interest_has_a_limit(table):
    deposits(table, "Ada", 6)
    table.pass_go("Ada")
    table.choose("Withdraw")
    table.paid("The salary is $200, and interest is never more than $50.", Ada=850)


@scenario("savings 2", needs=["upkeep"])
def a_saver_pays_upkeep(table):
    table.give("Ada", VIRGINIA)
    deposits(table, "Ada", 1)
    table.pass_go("Ada")
    table.paid("Upkeep makes the salary $185, and Savings leaves it so.", Ada=185)
    table.choose("Withdraw")
    table.paid("Her $100 grew by $10.", Ada=110)


# Haggling.


def haggles(table, visitor, position, die, rent, why):
    table.land(visitor, position, pay=False)
    table.paid("Nothing is paid until the visitor has decided.")
    table.choose("Haggle", die=die)
    table.paid(why, **{visitor: -rent, table.game.board[position].owner.name: rent})
    table.state_is(EndingTurn, f"{visitor} should be free to end the turn")


@scenario("haggling")
def a_visitor_may_just_pay(table):
    table.give("Bob", PARK_PLACE)
    table.land("Ada", PARK_PLACE, pay=False)
    table.paid("Nothing is paid until the visitor has decided.")
    table.offers("Haggle")
    table.refuses("End turn", "She has to decide first.")
    table.pause()
    table.choose("Pay")
    table.paid("The rent is $35.", Ada=-35, Bob=35)
    table.state_is(EndingTurn, "Ada should be free to end her turn")


def haggling_with(die, rent, why):
    @scenario("haggling")
    def a_die_settles_it(table):
        table.give("Bob", PARK_PLACE)
        haggles(table, "Ada", PARK_PLACE, die, rent, why)


for face in (4, 6):
    haggling_with(face, 18, "Half of $35, rounded down, is taken off.")
for face in (3, 1):
    haggling_with(face, 52, "Half of $35, rounded down, is added.")


@scenario("haggling")
def haggling_can_lead_to_debt(table):
    table.give("Bob", PARK_PLACE)
    table.set_cash("Ada", 51)
    table.land("Ada", PARK_PLACE, pay=False)
    table.choose("Haggle", die=2)
    table.is_short("Ada", 1, to="Bob")


@scenario("haggling 1")
def owners_never_tire(table):
    table.give("Bob", ILLINOIS, GREEN)
    haggles(table, "Ada", ILLINOIS, 5, 10, "Half of $20 is taken off.")
    haggles(table, "Ada", GREEN, 5, 14, "Half of $28 is taken off.")


@scenario("haggling 2")
def each_owner_listens_once_in_a_lap(table):
    table.give("Bob", NEW_YORK, ILLINOIS, MARVIN, GREEN, PARK_PLACE)
    pays_rent(table, "Ada", NEW_YORK, 16, "She paid without haggling.")
    haggles(table, "Ada", ILLINOIS, 2, 30, "Half of $20 is added.")
    table.pause()
    haggles(table, "Cy", ILLINOIS, 5, 10, "Half of $20 is taken off.")
    table.pass_go("Cy")
    table.paid("The salary is $200.", Cy=200)
    table.land("Ada", MARVIN, pay=False)
    table.refuses("Haggle", "She has haggled with Bob since she last passed Go.")
    table.settle()
    table.paid("She simply pays the rent.", Ada=-24, Bob=24)
    table.give("Cy", VIRGINIA)
    haggles(table, "Ada", VIRGINIA, 5, 6, "Half of $12 is taken off.")
    table.pass_go("Ada")
    table.paid("The salary is $200.", Ada=200)
    haggles(table, "Ada", GREEN, 5, 14, "Half of $28 is taken off.")
    table.land("Ada", PARK_PLACE, pay=False)
    table.refuses("Haggle", "A haggle that went well counts too.")


@scenario("haggling", needs=["regulars"])
def a_regular_haggles(table):
    table.give("Bob", PARK_PLACE)
    pays_rent(table, "Ada", PARK_PLACE, 35, "The first rent is paid in full.")
    haggles(table, "Ada", PARK_PLACE, 6, 14, "Regulars makes it $27, and $13 is taken off that.")


@scenario("haggling", needs=["prison"])
def a_visitor_haggles_with_a_prisoner(table):
    table.give("Bob", PARK_PLACE)
    table.jail("Bob")
    haggles(table, "Ada", PARK_PLACE, 1, 25, "Prison makes it $17, and $8 is added to that.")


@scenario("prison 3", needs=["haggling"])
def a_free_rent_needs_no_decision(table):
    table.give("Bob", GREEN)
    bails_out(table, "Ada", "Bob")
    table.land("Ada", GREEN, pay=False)
    table.state_is(EndingTurn, "Ada should be free to end her turn", "Her rent is $0.")


# Every level.


@scenario(*RULES)
def the_base_game_is_as_it_was(table):
    why = "Your rule does not change this."
    table.pass_go("Ada")
    table.paid(why, Ada=200)
    table.land("Bob", VIRGINIA, pay=False)
    table.choose("Buy")
    table.paid(why, Bob=-160)
    pays_rent(table, "Cy", VIRGINIA, 12, why)
    table.pause()
    table.land("Ada", INCOME_TAX)
    table.paid(why, Ada=-200)
    table.land("Cy", 30)
    table.turn_of("Cy")
    table.choose("Pay the $50")
    table.paid(why, Cy=-50)
