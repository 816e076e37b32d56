"""Choosing a remark's wording: in the speaker's voice, and never a sentence said before."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import astuple, replace

from wolfbot.computer.conversation.characters import CHARACTERS, voice_of
from wolfbot.engine.events import EVERYONE, Remarked
from wolfbot.engine.moves import Remark
from wolfbot.engine.state import dice
from wolfbot.engine.talk.topics import REASONS
from wolfbot.narration.narrator import Narrator
from wolfbot.table.table import Table

_ANSWERS = REASONS | {
    *("told_role", "plain_role", "keeps_role", "unchallenged", "wait", "no_case"),
    *("no_view", "moved_on", "trusts_nobody", "yesterday"),
    *("found_guilty", "found_innocent", "no_findings", "not_guilty"),
}


def in_fresh_words(table: Table, remark: Remark) -> Remark | None:
    """Returns None if this game has used up every way to say it."""
    for way in _ways_to_say(remark):
        if (wording := _fresh_wording(table, Remarked(EVERYONE, *astuple(way)))) is not None:
            return replace(way, wording=wording)
    return None


def _ways_to_say(remark: Remark) -> Iterator[Remark]:
    yield remark
    if remark.asker is not None and remark.topic in _ANSWERS:
        if remark.topic in REASONS:
            yield replace(remark, asker=None)  # to the table, and not to his face
        yield Remark(remark.seat, "said_before", asker=remark.asker, reply_to=remark.reply_to)


def _fresh_wording(table: Table, remark: Remarked) -> int | None:
    """Returns the index of an unused wording in the theme's list, if there is one."""
    # A seat gets a star when its name passes to another. What was said of it had none.
    names = [chair.name.rstrip("*") for chair in table.chairs]
    narrator, (key,) = Narrator(table.narrator.theme, names), remark.phrases()
    events = (event for entry in table.log for event in entry.events)
    earlier = [each for each in events if isinstance(each, Remarked) and each.phrases() == [key]]
    said = {narrator.tell(replace(each, player=remark.player)) for each in earlier}
    uses = Counter(each.wording for each in earlier)
    own = Counter(each.wording for each in earlier if each.player == remark.player)

    def staleness(wording: int) -> tuple[int, int, bool]:
        return own[wording], uses[wording], wording % len(CHARACTERS) != voice_of(remark.player)

    wordings = list(range(len(narrator.theme.wordings[key])))
    dice(table.game_number or 0, key).shuffle(wordings)  # by what is public, and not by the seed
    for wording in sorted(wordings, key=staleness):
        if narrator.tell(replace(remark, wording=wording)) not in said:
            return wording
    return None
