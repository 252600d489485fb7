import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser

HARD_TO_READ = """frame => [...frame.querySelectorAll(".og-body *")].filter(part => {
    if (!part.getClientRects().length || !part.closest(".og-m-table, .og-m-sheet")) return false;
    const { fontSize, overflowY } = getComputedStyle(part), { a, b } = part.getScreenCTM?.() ?? {};
    const hasText = [...part.childNodes].some(node => node.data?.trim());
    const isSmall = hasText && parseFloat(fontSize) * Math.hypot(a ?? 1, b ?? 0) < 10;
    return isSmall || (/auto|scroll/.test(overflowY) && part.scrollHeight > part.clientHeight);
}).map(part => part.textContent)"""


class Table:
    """One Monopoly widget on the page."""

    def __init__(self, cell):
        self.cell = cell
        self.log = cell.get_by_label("Game log")
        self.decision = cell.locator(".og-m-decision")

    def button(self, name):
        return self.cell.get_by_role("button", name=name, exact=True)

    def click(self, name, logged=None):
        self.button(name).click()
        if logged:
            expect(self.log).to_contain_text(logged)

    def choose(self, **options):
        for label, option in options.items():
            self.cell.get_by_label(label.replace("_", " "), exact=True).select_option(option)

    def roll(self, first, second):
        self.click("Cheats")
        self.choose(Cheat="Set dice", First_die=str(first), Second_die=str(second))
        self.click("Use cheat", f"Set the dice to {first} and {second}")
        self.click("Roll", f"rolled {first} and {second}")

    def expect_to_fit(self):
        """The whole frame is on the screen, with nothing to scroll and no text under 10 px."""
        frame = self.cell.locator(".og-monopoly")
        frame.evaluate("frame => frame.scrollIntoView()")
        for part in (self.cell.locator(".og-m-table"), self.decision, self.log, frame):
            expect(part).to_be_in_viewport(ratio=0.99)
        assert frame.evaluate(HARD_TO_READ) == []


def test_two_people_cheat_buy_bid_fight_trade_and_build_by_clicking(lab):
    notebook = lab.new_notebook("from oop_games import play\nplay('monopoly')")
    table = Table(cell := notebook.cell(0))
    table.click("Everything")
    expect(cell.get_by_label("Cheats menu")).to_be_checked()
    table.click("Start")
    table.roll(1, 2)
    table.click("Buy for $60", "Ada now owns Baltic Avenue")
    table.click("End turn", "Ben's turn")

    table.roll(2, 4)
    table.click("Decline")
    table.click("Bid $10", "Ben bid $10")
    cell.get_by_label("Your bid").fill("9999")
    expect(table.button("Place bid")).to_be_disabled()
    expect(table.decision).to_contain_text("That takes $9999, and Ada has $1440.")
    table.click("Drop out", "Ben now owns Oriental Avenue")
    table.click("Cheats")
    table.choose(Cheat="Give deed", Property="1 Mediterranean Avenue")
    table.click("Use cheat", "Cheat: Give Ben Mediterranean Avenue")
    table.click("Cheats")
    table.click("End turn", "Round 2")

    table.click("Trade")
    cell.get_by_role("checkbox", name="Mediterranean").check()
    cell.get_by_label("Ada gives $").press_sequentially("150")
    table.click("Send offer", "Ada offered Ben $150 for Mediterranean Avenue")
    table.click("Accept trade", "Ada now owns Mediterranean Avenue")
    table.click("Deeds")
    table.click("Build on Baltic Avenue ($50)", "a house on Baltic Avenue")
    expect(cell.locator(".og-m-house")).to_have_count(1)
    table.expect_to_fit()

    table.roll(2, 1)
    table.click("Attack", "Ada attacked Ben")
    table.click("Strike", "Ada chose Strike")
    table.click("Guard", "Ben chose Guard")
    expect(cell.locator(".og-m-battle")).to_contain_text("on guard")
    expect(cell.get_by_role("alert")).to_have_count(0)


LATE_GAME = """\
from oop_games import play
from oop_games.monopoly import JumpToLateGame, Monopoly, MoveToken

game = Monopoly(["Ada", "Ben", "Cleo", "Dev", "bot:greedy", "bot:planner"], rules="everything")
game.play(JumpToLateGame())
game.play(MoveToken(game.players[0], 5))
play(game)
"""


def test_a_late_game_of_six_fits_a_laptop_with_each_form_and_beside_the_x_ray(lab):
    table = Table(cell := lab.new_notebook(LATE_GAME).cell(0))
    for body in (".og-body:not(.og-open)", ".og-open"):
        expect(cell.locator(body)).to_be_visible()
        table.expect_to_fit()
        for form in ("Deeds", "Trade", "Cheats"):
            table.click(form)
            expect(cell.locator(f".og-m-{form.lower()}")).to_be_in_viewport(ratio=0.99)
            table.expect_to_fit()
        table.click("Cheats")
        cell.get_by_role("button", name="X-ray").click()


AGAINST_A_BOT = """\
from oop_games import play
from oop_games.monopoly import Bot, FixedDice, Monopoly

class Picky(Bot):
    def wants_to_buy(self, view, deed):
        return self.because("Cheap!", 1 / (deed.price - 100) < 0)

play(Monopoly(["Ada", Picky()], rules="basic", dice=FixedDice([4, 6, 1, 2, 4, 6, 1, 2])))
"""


def test_a_bot_plays_by_itself_until_its_code_fails(lab):
    notebook = lab.new_notebook(AGAINST_A_BOT, dark=True)
    table, keyboard = Table(cell := notebook.cell(0)), notebook.page.keyboard
    table.choose(Bots="Quick")
    cell.locator("[data-click='39']").click()
    expect(cell.get_by_role("group", name="Deed")).to_contain_text("Boardwalk")
    keyboard.press("Enter")
    expect(cell.locator(".og-keys")).to_contain_text("End turn")
    keyboard.press("e")
    expect(table.log).to_contain_text('Picky: "Cheap!"')
    expect(table.decision).to_contain_text("Ada is ready to roll.")
    table.click("Roll")
    table.click("End turn")
    expect(cell.get_by_role("alert")).to_contain_text("ZeroDivisionError")
    expect(table.button("Resume")).to_be_visible()
    keyboard.press("u")
    expect(table.decision).to_contain_text("Ada has moved")
