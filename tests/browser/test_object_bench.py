import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser

PURSE = """class Purse:
    def __init__(self, coins=0):
        self.coins = coins

    def add(self, amount):
        self.coins += amount
        return {}
"""


def test_a_student_finds_a_bug_on_the_bench_mends_it_and_copies_the_script(lab):
    notebook = lab.new_notebook(
        PURSE.format("coins"), "from oop_games import object_bench\nobject_bench()"
    )
    page, bench = notebook.page, notebook.cell(1).locator(".og-bench")
    news = bench.locator("[data-pane=news]")

    bench.get_by_label("coins").fill("5")
    expect(bench.locator("output")).to_have_text("purse1 = Purse(5)")
    page.keyboard.press("Enter")
    bench.get_by_label("amount").fill("2")
    page.keyboard.press("Enter")
    expect(news).to_contain_text("return coins")
    expect(news).to_contain_text("NameError")

    notebook.edit_cell(0, PURSE.format("self.coins"))
    bench.get_by_role("button", name="Make it").click()
    expect(news).to_contain_text("You changed the class of purse1")
    expect(bench.get_by_role("radio", name="purse2")).to_be_checked()

    # These keys would insert and cut cells if JupyterLab heard them.
    bench.get_by_role("button", name="Call it").focus()
    for key in ("a", "x", "Enter"):
        page.keyboard.press(key)
    expect(news).to_contain_text("purse2.add(2) gave back 7")
    expect(bench.get_by_role("img")).to_have_attribute("alt", re.compile(r"coins = 7 \(was 5\)"))
    expect(page.locator(".jp-Cell")).to_have_count(2)

    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    bench.get_by_role("button", name="Copy").click()
    expect(bench.get_by_role("button", name="Copied")).to_be_visible()
    script = page.evaluate("navigator.clipboard.readText()")
    assert script.splitlines() == ["purse1 = Purse(5)", "purse2 = Purse(5)", "purse2.add(2)  # 7"]
