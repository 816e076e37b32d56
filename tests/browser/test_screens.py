"""Every screen in turn. To look at them, set SHOTS to a folder: they are saved in each language."""

import os
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

SHOTS = os.environ.get("SHOTS")
CARDS = {
    "ann": "seer",
    "wes": "werewolf",
    "Bartholomew": "werewolf",
    "gus": "guardian",
    **dict.fromkeys(("bob", "cleo", "dov", "edith", "finn"), "villager"),
}
FAULTS = """axe.run({resultTypes: ["violations"]}).then(({violations}) =>
    violations.flatMap(({id, nodes}) => nodes.map(({html}) => [id, html])))"""
SIZES = {"small": (320, 568), "phone": (390, 760), "wide": (1280, 760)}


def inspect(page, name, theme):
    for size, (width, height) in SIZES.items() if SHOTS else ():
        page.set_viewport_size({"width": width, "height": height})
        page.screenshot(path=Path(SHOTS, f"{theme}-{size}-{name}.png"), animations="disabled")
    if theme == "default":
        page.set_viewport_size({"width": 320, "height": 568})
        if not page.evaluate("'axe' in window"):
            page.evaluate(Axe().axe_script)
        assert page.evaluate(FAULTS) == [], name
        assert page.evaluate("document.documentElement.scrollWidth") == 320, name


@pytest.mark.parametrize("theme", ["default", "de", "es"] if SHOTS else ["default"])
def test_axe_finds_nothing_on_any_screen_and_each_fits_320_pixels(stage, phone, theme):
    table = stage(theme=theme)
    ann = phone(f"{table.url}/host?key=key")
    page = ann.page

    def look(name, when):
        expect(page.locator(when).first).to_be_visible()
        inspect(page, name, theme)

    def look_in(name, button):
        page.locator(button).tap()
        look(name, "dialog[open]")
        page.keyboard.press("Escape")

    page.locator("#name").fill("ann!")
    page.keyboard.press("Enter")
    look("01-door", "#problem")
    ann.join("ann")
    look("02-lobby", ".tile")
    look_in("03-rulesets", "[data-sheet=ruleset]")
    look_in("04-share", "[data-sheet=share]")
    screen = phone(f"{table.url}/screen", color_scheme="dark").page
    expect(screen.locator(".tile").first).to_be_visible()
    inspect(screen, "05-screen-lobby", theme)

    table.deal(CARDS, "pure")
    look("06-night", "#card h2")
    look_in("07-ability", "[data-sheet='1']")
    table.hear("ann", "!see wes yes", in_private=True)
    table.hear("wes", "!kill finn yes", in_private=True)
    table.hear("Bartholomew", "!kill finn yes", in_private=True)
    table.skip()
    for name, text in [
        ("ann", "!claim seer wes wolf"),
        ("wes", "That is a lie, and she knows it."),
        ("wes", "!vote ann"),
        ("bob", "!vote wes"),
        ("ann", "!vote wes"),
    ]:
        table.hear(name, text)
    look("08-day", ".votes")
    inspect(screen, "09-screen-day", theme)
    look_in("10-vote", "[data-sheet='1']")
    look_in("11-claim", "[data-sheet=claim]")
    look_in("12-help", "#open-help")
    look_in("12-host", "#open-host")
    for name in ("gus", "cleo"):
        table.hear(name, "!vote wes")
    page.locator("#veil").tap()
    look("13-hidden", ".night .back")
    page.locator("#veil").tap()
    table.hear("Bartholomew", "!kill ann yes", in_private=True)
    table.skip()
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_attribute("data-kind", "day")  # which changes the tab
    page.locator("#tab-private").tap()
    table.hear("wes", "So you were right about me.", in_private=True)
    look("14-dead", ".said .tag")
    page.emulate_media(color_scheme="light")
    for name in ("gus", "cleo", "bob"):
        table.hear(name, "!vote Bartholomew")
    look("15-ending", ".result")


def test_seventeen_players_fit_a_phone_and_with_all_their_claims_a_television(stage, phone):
    table, cards = stage(), CARDS | {f"guest{number}": "villager" for number in range(8)}
    ann = phone(table.url, viewport={"width": 390, "height": 844}).join("ann")
    screen = phone(f"{table.url}/screen", viewport={"width": 1280, "height": 720}).page
    table.deal(cards, "pure")
    expect(ann.button("guest7")).to_be_in_viewport(ratio=1)
    table.skip()
    for name in cards:
        table.hear(name, "!claim seer wes wolf")
    expect(screen.locator("#notes .claim")).to_have_count(17)
    expect(screen.locator("#notes")).to_be_in_viewport(ratio=0.99)
    expect(screen.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
    if SHOTS:
        screen.screenshot(path=Path(SHOTS, "television.png"))
