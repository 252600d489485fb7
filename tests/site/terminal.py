"""The site's terminal, used from the keyboard."""

import re

from playwright.sync_api import expect


class Terminal:
    def __init__(self, page):
        self.page = page
        page.get_by_role("menuitem", name="File", exact=True).click()
        page.locator(".lm-Menu-itemLabel").get_by_text("New", exact=True).click()
        page.locator(".lm-Menu-itemLabel").get_by_text("Terminal", exact=True).click()
        self.screen = page.locator(".og-terminal:visible")
        self.waits_at("$ ")

    def type(self, line):
        self.page.keyboard.insert_text(line)
        self.page.keyboard.press("Enter")

    def waits_at(self, prompt):
        """Wait for a prompt that ends so, and return all that is above it."""
        expect(self.screen.locator("span")).to_have_text(re.compile(f"{re.escape(prompt)}$"))
        return self.screen.locator("pre").text_content()

    def run(self, line):
        """Return what a command prints."""
        self.type("clear")
        self.type(line)
        return self.waits_at("$ ").partition("\n")[2]
