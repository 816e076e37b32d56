"""What one seat knows: his card, and the marks on other players."""

from markupsafe import Markup

from wolfbot.engine.cards import Seat
from wolfbot.engine.events import Chosen, Gained, Learnt, Prompted
from wolfbot.engine.view import View, names_a_victim
from wolfbot.narration.narrator import Narrator
from wolfbot.narration.phrase import capitalised
from wolfbot.web.page.pieces import part
from wolfbot.web.page.tap_words import label, with_buttons

_MARK = Markup('<span class="mark secret">{}</span>')


def card(narrator: Narrator, seen: View, prefix: str) -> str:
    theme, now = narrator.theme, seen.card_now
    own = [key for key in now.phrases() if key.startswith("roles.")]
    learnt = [each for each in reversed(seen.learnt) if _still_holds(each, seen)]
    statuses = [Gained((seen.seat,), status) for status in seen.statuses]
    aims = [deed.told_as(Chosen) for deed in seen.aims]
    drawn = Prompted((seen.seat,), (), (), tuple(r for each in seen.options for r in each.drawn))
    known = list(dict.fromkeys(map(narrator.tell, (drawn, *learnt, *statuses, *aims))))
    if now.pack:
        mates = narrator.players(each.player for each in now.pack)
        known.append(narrator.say("web.card.team", names=mates))
    known.append(narrator.tell(now, only=("dealt.wolves", "dealt.known")))
    uses = [
        narrator.say("status.uses_left", verb=label(theme, power.verb), count=left)
        for power, left in (*seen.uses_left, *((power, 0) for power in seen.spent))
    ]
    return part(
        "card",
        narrator,
        title=", ".join(map(narrator.title, seen.card.parts)),
        known=[with_buttons(theme, prefix, each) for each in known if each],
        text=with_buttons(theme, prefix, " ".join([narrator.tell(now, only=own), *uses])),
    )


def _still_holds(learnt: Learnt, seen: View) -> bool:
    if names_a_victim(learnt):
        return learnt.target in seen.victims
    return not isinstance(learnt, Gained)


def marks(narrator: Narrator, seen: View) -> dict[Seat, str]:
    now = seen.card_now
    said = dict.fromkeys(now.wolves, capitalised(narrator.word("wolf")))
    for each in (*now.known, *now.pack):
        said[each.player] = capitalised(narrator.title(each.card.role))
    said |= dict.fromkeys(seen.lovers, narrator.say("page.lover"))
    said |= dict.fromkeys(seen.victims, f"← {narrator.team('wolves')}")
    for deed in seen.pack_choices:
        said |= dict.fromkeys(deed.targets, f"← {narrator.names[deed.player]}")
    for deed in (*seen.aims, *seen.orders):
        said |= dict.fromkeys(deed.targets, f"✓ {label(narrator.theme, deed.verb)}")
    return {seat: _MARK.format(text) for seat, text in said.items() if seat in seen.public.alive}
