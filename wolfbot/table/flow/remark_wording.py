"""Choosing a remark's wording: one that the table has not heard lately, in the speaker's voice."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import astuple, replace

from wolfbot.computer.characters import CHARACTERS, voice_of
from wolfbot.engine.events import EVERYONE, Remarked
from wolfbot.engine.moves import Remark
from wolfbot.engine.state import dice
from wolfbot.engine.talk.topics import DEALS, PLOTS, REASONS, TURNS, wording_key
from wolfbot.narration.narrator import Narrator
from wolfbot.table.table import Table

_ANSWERS = REASONS | {
    *("told_role", "plain_role", "keeps_role", "unchallenged", "wait", "no_case"),
    *("no_view", "moved_on", "trusts_nobody", "yesterday"),
    *("found_guilty", "found_innocent", "no_findings", "not_guilty", "why_wait", "if_pressed"),
}


_REMEMBERED_GAMES = 10


def in_fresh_words(table: Table, remark: Remark, is_owed: bool = False) -> Remark | None:
    """Returns None if this game has used up every way to say it, and it can go unsaid."""
    ways = [(way, *_best_wording(table, way)) for way in _ways_to_say(remark)]
    for way, wording, is_fresh in ways:
        if is_fresh:
            return replace(way, wording=wording)
    is_needed = is_owed or remark.topic in PLOTS | DEALS | TURNS
    return replace(remark, wording=ways[0][1]) if is_needed else None


def _ways_to_say(remark: Remark) -> Iterator[Remark]:
    yield remark
    if remark.asker is not None and remark.topic in _ANSWERS:
        if remark.topic in REASONS:
            yield replace(remark, asker=None)  # to the table, and not to his face
        yield Remark(remark.seat, "said_before", asker=remark.asker, reply_to=remark.reply_to)


def _best_wording(table: Table, move: Remark) -> tuple[int, bool]:
    """Returns an index in the theme's list, and whether this game has yet to hear the sentence."""
    remark = Remarked(EVERYONE, *astuple(move))
    # A seat gets a star when its name passes to another. What was said of it had none.
    names = [chair.name.rstrip("*") for chair in table.chairs]
    narrator, (key,) = Narrator(table.narrator.theme, names), remark.phrases()
    events = (event for entry in table.log for event in entry.events)
    earlier = [each for each in events if isinstance(each, Remarked) and each.phrases() == [key]]
    said = {narrator.tell(replace(each, player=remark.player)) for each in earlier}
    uses = Counter(each.wording for each in earlier)
    own = Counter(each.wording for each in earlier if each.player == remark.player)

    worn = _worn(table)

    def staleness(wording: int) -> tuple[int, int, int, bool]:
        is_out_of_voice = wording % len(CHARACTERS) != voice_of(remark.player)
        return uses[wording], own[wording], worn[key, wording], is_out_of_voice

    wordings = list(range(len(narrator.theme.wordings[key])))
    dice(table.game_number or 0, key).shuffle(wordings)  # by what is public, and not by the seed
    wordings.sort(key=staleness)
    fresh = (each for each in wordings if narrator.tell(replace(remark, wording=each)) not in said)
    best = next(fresh, None)
    return wordings[0] if best is None else best, best is not None


def _worn(table: Table) -> Counter[tuple[str, int | None]]:
    """How often each wording was used in this table's last games."""
    number = table.game_number or 0
    if number not in table.courtesies.worn_wordings:
        remarks = table.store.archive.remarks_before(table.channel, number, _REMEMBERED_GAMES)
        keys = ((wording_key(r.topic, r.target, r.other, r.asker), r.wording) for r in remarks)
        table.courtesies.worn_wordings = {number: Counter(keys)}
    return table.courtesies.worn_wordings[number]
