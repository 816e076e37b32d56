"""Choosing a remark's wording: in the speaker's voice, and never a sentence said before."""

from collections import Counter

from msgspec.structs import replace

from wolfbot.computer.conversation.characters import CHARACTERS, voice_of
from wolfbot.engine.events import Remarked
from wolfbot.engine.state import dice
from wolfbot.narration.narrator import Narrator
from wolfbot.table.table import Table


def fresh_wording(table: Table, remark: Remarked) -> int | None:
    """Its place in the theme's list; None if this game has used them all up."""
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
