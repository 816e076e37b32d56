"""What everyone sees of a running game. It is made from the public view alone."""

from collections.abc import Set
from functools import lru_cache

from wolfbot.engine.cards import NOT_WOLF, WOLF, RoleId, Seat
from wolfbot.engine.language.ruleset import Ruleset
from wolfbot.engine.view import Public
from wolfbot.narration.narrator import Narrator
from wolfbot.narration.phrase import capitalised
from wolfbot.narration.theme import Theme
from wolfbot.table.flow.vote_lines import choice_name, tally
from wolfbot.table.words import in_words
from wolfbot.web.page.pieces import part
from wolfbot.web.page.tap_words import with_buttons
from wolfbot.web.page.tiles import Tile, tiles


def players(narrator: Narrator, public: Public, away: Set[int]) -> str:
    say, names = narrator.say, narrator.names
    graves = {grave.player: grave.shown for grave in public.graves}
    claims = {claim.player: claim.role for claim in public.claims}
    votes = {vote.seat: vote.choice for vote in public.votes}

    def tile(seat: Seat) -> Tile:
        if seat in graves:
            shown = graves[seat]
            about = capitalised(narrator.title(shown)) if shown else ""
            return Tile(names[seat], "dead", about, say("web.tile.dead"))
        claim, choice = claims.get(seat), votes.get(seat)
        if choice is not None:
            doing = say("web.tile.votes_for", name=in_words(choice_name(choice), narrator))
        elif seat in public.sealed:
            doing = say("web.tile.has_voted")
        elif seat in public.absent:
            doing = say("web.tile.no_vote")
        else:
            doing = say("web.tile.away") if seat in away else ""
        return Tile(
            names[seat],
            "condemned" if seat == public.condemned else "",
            say("web.tile.claims", role=narrator.title(claim)) if claim else "",
            doing,
            public.weight_of([voter for voter, choice in votes.items() if choice == seat]),
        )

    if public.phase == "day":
        heading = in_words(tally(public, in_full=False), narrator)
    else:
        heading = say("web.alive", alive=len(public.alive), count=len(names))
    return tiles(narrator.theme, heading, [tile(Seat(n)) for n in range(len(names))], can_tap=True)


def sky(narrator: Narrator, public: Public, game: int, is_paused: bool) -> str:
    kind, number = ("night", public.night) if public.phase == "night" else ("day", public.day)
    title = narrator.say(f"page.title.{kind}", number=number)
    if public.dying is not None:  # it may come between a night and its day
        title = narrator.say("web.last_move")
    note = narrator.say("web.paused") if is_paused else public.ruleset.name
    return part("sky", narrator, kind=kind, title=title, note=note, turn=f"{game}/{public.turn}")


def notes(narrator: Narrator, public: Public) -> str:
    claims = [(claim.player, narrator.tell(claim)) for claim in public.claims]
    return part("notes", narrator, claims=claims, setup=narrator.tell(public.announced))


@lru_cache(maxsize=16)
def guide(theme: Theme, ruleset: Ruleset, prefix: str) -> str:
    """Help on every role that the ruleset can deal."""
    narrator = Narrator(theme)
    roles = [
        (narrator.title(role), with_buttons(theme, prefix, narrator.say(f"roles.{role}.help")))
        for role in _dealable(ruleset)
    ]
    return part("guide", narrator, roles=sorted(roles))


@lru_cache(maxsize=16)
def claiming(theme: Theme, ruleset: Ruleset) -> str:
    """The forms for a claim. They offer every role, since a claim need not be true."""
    narrator = Narrator(theme)
    roles = sorted(_dealable(ruleset), key=narrator.title)
    sides = [(side, capitalised(narrator.word(side))) for side in (WOLF, NOT_WOLF)]
    named = [(role, narrator.title(role)) for role in roles if not ruleset.book[role].trait]
    return part("claiming", narrator, roles=named, findings=sides + named)


def _dealable(ruleset: Ruleset) -> list[RoleId]:
    """With the roles that those can turn into."""
    book, dealt = ruleset.book, ruleset.dealable_roles
    later = (book[role].turns_into(others=others) for role in dealt for others in (False, True))
    possible = dealt.union(*later)
    return [role for role in book.roles if role in possible and book[role].on_card]
