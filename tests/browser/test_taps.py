"""Games on a phone, at a table whose cards and clock the test controls."""

import time

from playwright.sync_api import expect

from tests.files.loading import ROWS, load

SEVEN = {
    "ann": "werewolf",
    "wes": "werewolf",
    "sam": "seer",
    **dict.fromkeys(("bob", "cat", "dov", "eve"), "villager"),
}
OWN_ROLE = """roles:
  tinker:
    name: Tinker
    abilities:
      - {verb: weld, targets: 2, do: protect}
      - {verb: hum, targets: 0, do: {protect: self}}
      - {verb: copy, targets: 0, names: role, do: {become: that}}
"""


def test_a_whole_game_with_computers_by_taps_alone(stage, phone):
    table = stage()
    ann = phone(table.url).join("ann")
    ann.tap("Ruleset", "basic")
    expect(ann.page.get_by_role("banner")).to_contain_text("basic")
    ann.tap("Add computers", "5")
    ann.is_told("tap Start")
    ann.tap("Start")
    expect(ann.card).to_contain_text("You are")
    others = ann.page.locator("button.tile:not(.dead):not(:has(.you))")

    while table.table.game:
        table.wait(0, 0)
        game = table.table.game
        turn, phase, is_alive = game.state.turn, game.state.phase, 0 in game.state.alive
        expect(ann.page.locator("body")).to_have_attribute("data-turn", f"{game.number}/{turn}")
        if is_alive:
            others.first.tap()
            ann.sheet.locator("button.main").first.tap()
            ann.is_told("Morning comes" if phase == "night" else "Your vote")
        while table.table.game and table.table.game.state.turn == turn:
            table.wait(2)

    expect(ann.page.get_by_role("heading", name="Victory for")).to_be_visible()
    ann.say("good game")
    ann.reads("good game")
    with ann.page.expect_popup() as replay:
        ann.page.get_by_role("link", name="See the replay").tap()
    expect(replay.value.get_by_role("heading", name="The cast")).to_be_visible()
    ann.tap("Play again")
    ann.is_told("tap Start")


def test_an_admins_own_role_gets_its_buttons_with_no_code(stage, phone, tmp_path):
    table = stage()
    ann = phone(table.url).join("ann")
    table.deal(SEVEN | {"ann": "tinker"}, load(tmp_path, ROWS + OWN_ROLE))
    expect(ann.card).to_contain_text("Tinker")
    ann.is_told("Tap a player to use Weld. Tap Ability to use Hum or Copy.")

    ann.tap("bob")
    ann.pick("cat")
    expect(ann.sheet.get_by_role("radio", name="bob")).to_have_count(0)
    expect(ann.sheet).to_contain_text("bob.web and cat.web")
    ann.tap("Weld", "Ability", "Hum", "Ability")
    ann.pick("Villager")
    ann.tap("Copy")
    ann.is_told("Morning comes")
    orders = {(each.verb, each.targets, each.word) for each in table.table.game.state.orders}
    assert orders == {("weld", (3, 4), ""), ("hum", (), ""), ("copy", (), "villager")}


def test_a_wolfs_phone_gives_him_away_by_no_word_signal_or_hidden_card(stage, phone):
    table = stage()
    ann, bob = (phone(table.url).join(name) for name in ("ann", "bob"))
    for each in (ann, bob):
        each.page.evaluate("window.buzzes = []; void (navigator.vibrate = (ms) => buzzes.push(ms))")
        each.tap("The village")  # a page may signal only once it has been touched
    table.deal(SEVEN, "pure")
    for each in (ann, bob):
        each.is_told("Your move")
    table.hear("wes", "who shall it be?", in_private=True)
    ann.reads("who shall it be?")
    ann.message.fill("sam must be the seer")
    table.skip()
    ann.is_told("Talk it over")
    ann.message.press("Enter")
    ann.reads("sam must be the seer")

    ann.message.fill("half a thought")
    ann.tap("The village")
    expect(ann.message).to_have_value("")
    expect(ann.log.get_by_text("sam must be the seer")).to_be_hidden()
    ann.message.evaluate(r"field => field.value = 'good morning \ud83d 🐺'")  # half an emoji
    ann.message.press("Enter")
    bob.reads("good morning \ufffd 🐺")
    assert "must be" not in bob.page.content() and "who shall" not in bob.page.content()

    assert ann.page.evaluate("buzzes") == bob.page.evaluate("buzzes") == [120, 120]

    ann.tap("Hide")
    expect(ann.button("Show")).to_be_visible()
    shown = ann.page.locator("main").inner_text() + ann.now.inner_text()
    assert "Werewolf" not in shown and "With you" not in shown and "the wolves" not in shown
    ann.page.reload()
    expect(ann.button("Show")).to_be_visible()
    table.hear("ann", "!stop")
    ann.tap("Play again")
    ann.is_told("We need")
    table.deal(SEVEN, "pure")
    expect(ann.card.get_by_role("heading", name="Werewolf")).to_be_visible()


def test_by_keyboard_and_undisturbed_by_what_others_do(stage, phone):
    table = stage()
    ann = phone(table.url).join("ann")
    keys = ann.page.keyboard
    table.deal(SEVEN, "pure", first_phase="day")
    ann.message.fill("I was about to s")
    ann.button("bob").focus()
    table.hear("sam", "!vote bob")
    expect(ann.button("bob")).to_contain_text("1")
    expect(ann.button("bob")).to_be_focused()

    keys.press("Enter")
    table.hear("cat", "!vote bob")
    expect(ann.page.locator(".votes")).to_have_text("2")
    keys.press("Tab")
    keys.press("Enter")
    ann.is_told("Your vote: bob.web")
    expect(ann.button("bob")).to_be_focused()
    expect(ann.message).to_have_value("I was about to s")

    ann.tap("Take back", "Claim")
    ann.pick("Seer")
    ann.tap("Claim", "sam")
    ann.sheet.get_by_text("Claim a finding").tap()
    ann.pick("No wolf")
    ann.tap("Claim")
    ann.reads("ann.web claims to be the Seer. Findings: sam.web is no wolf.")
    ann.tap("Abstain", "Abstain")
    ann.is_told("Your vote: no lynch")
    ann.say("!help guardian")
    ann.reads("The Guardian protects")


def test_the_whole_page_follows_the_theme_and_settles_when_it_lapses(stage, phone):
    table = stage()
    ann = phone(table.url).join("ann")
    ann.say("!set theme de")
    expect(ann.page.get_by_role("textbox", name="Nachricht")).to_be_visible()
    table.deal(SEVEN, "pure")
    table.hear("ann", "!stop")
    ann.page.reload()
    expect(ann.page.get_by_role("heading", name="Spielende")).to_be_visible()
    ann.message.fill("still here")
    ann.tap("Private", "The village")
    expect(ann.message).to_have_value("still here")


def test_whoever_opens_a_private_table_can_remove_skip_and_stop_by_taps(stage, phone):
    table = stage()
    ann = phone(f"{table.party.root}/new")
    ann.tap("Open a private table")
    ann.join("ann")
    table.table = table.party.host.tables.all[-1]
    table.deal(SEVEN, "pure")
    ann.is_told("Your move")
    table.wait(40)
    deadline = time.monotonic() + 60
    while table.table.game.quiet_since != 40:  # a touch puts the lull off
        assert time.monotonic() < deadline
        ann.tap("Private")
    ann.tap("Host", "bob", "Remove")
    expect(ann.button("bob")).to_contain_text("dead")
    ann.tap("Host", "Skip ahead", "Skip ahead")
    ann.is_told("Talk it over")
    ann.tap("Host", "Stop", "Stop")
    expect(ann.page.get_by_role("heading", name="Game over")).to_be_visible()
    ann.tap("Host")
    expect(ann.sheet.get_by_role("button")).to_have_text(["Close"])


def test_a_refusal_to_speak_goes_when_its_reason_does(stage, phone):
    table = stage()
    ann = phone(table.url).join("ann")
    table.deal(SEVEN, "pure", first_phase="night")
    ann.is_told("Your move")
    ann.tap("The village")
    ann.say("hello")
    expect(ann.page.locator("#audience.refusal")).to_have_text("Nobody speaks here at night")
    table.skip()
    expect(ann.page.locator("#audience")).not_to_contain_text("night")
    expect(ann.page.locator("#audience.refusal")).to_have_count(0)


def test_the_host_gives_a_friend_who_comes_late_a_computers_seat(stage, phone):
    table = stage()
    ann = phone(f"{table.party.root}/new")
    ann.tap("Open a private table")
    ann.join("ann").tap("Add computers", "5", "Start")
    expect(ann.card).to_contain_text("You are")
    zed = phone(ann.page.url)
    zed.knock("zed")
    zed.is_told("ask the host")
    expect(ann.page.locator("#hosting")).to_contain_text("zed.web")
    ann.tap("Host", "Offer")
    zed.tap("Take the seat")
    expect(zed.card).to_contain_text("You are")
    ann.reads("zed.web takes over Bram.bot's seat")
