"""The wish to stay off the site, on a network with services."""

from .party import ask
from .phrases import says


def test_site_off_holds_across_a_login_a_logout_and_a_rename(seat, services):
    party = seat(services, site="www")
    logs_in, logs_out, renames, *others = party.players
    services.register_client(logs_out, "open-sesame-123")
    for shy in (logs_in, logs_out, renames):
        ask(shy, "site off", says("site.left_out"))
    services.register_client(logs_in, "open-sesame-456")
    logs_out.msg("NickServ", "LOGOUT")
    logs_out.hear("logged out", sender="NickServ")
    renames.rename("incognito")

    party.begin().play_night(party.villagers[0])
    party.lynch_every_wolf()
    www = party.bot.folder / "www"
    party.bot.wait_until(lambda: len(list(www.glob("players/[0-9]*.html"))) >= 2, "the pages")
    party.bot.wait_until((www / "games/1.html").exists, "the replay")
    text = " ".join(page.read_text("utf-8") for page in www.rglob("*.html"))
    assert [player for player in party.players if player.nick in text] == others
