"""How computers take up each other's remarks, so that a person has an argument to join."""

from wolfbot.computer.believing.mind import Mind
from wolfbot.computer.conversation.reasons import clearer_of
from wolfbot.computer.conversation.replying.own_conduct import defences
from wolfbot.computer.conversation.replying.views import grounds, opinion
from wolfbot.computer.conversation.speaking_up import is_room_to_speak
from wolfbot.computer.conversation.stances import (
    believes,
    has_come_out,
    has_taken_a_side,
    mates_promised,
    my_choice,
)
from wolfbot.engine.events import Remarked
from wolfbot.engine.moves import Remark
from wolfbot.engine.talk.topics import ACCUSING, GUESSES, WEAK
from wolfbot.engine.view import View

_HITS_BACK = 0.6
_BUTTS_IN = 1.0  # how many would, of a whole table


def banter(mind: Mind, view: View) -> Remark | None:
    """Only the latest remark is taken up, and only if it answered no person."""
    me, remarks = mind.seat, mind.memory.today.remarks
    if (
        not remarks
        or (last := remarks[-1]).player == me
        or last.asker is not None
        or view.public.phase != "day"
        or has_come_out(mind)
    ):
        return None
    said = [(each.topic, each.target) for each in remarks if each.player == me]
    options = _reactions(mind, view, last)
    fresh = (each for each in options if (each.topic, each.target) not in said)
    is_owed = last.target == me and last.topic in ("question", "press")
    return next(fresh, options[0] if is_owed else None)


def _reactions(mind: Mind, view: View, last: Remarked) -> list[Remark]:
    me, today, target, speaker = mind.seat, mind.memory.today, last.target, last.player
    if target == me and last.topic == "question":
        return opinion(mind, view)
    if target == me and last.topic == "press" and last.other is not None:
        more = [each for each in grounds(mind, view, last.other) if each.topic not in GUESSES]
        return [*more, Remark(me, "admits_weak", last.other)]
    if target is None or last.topic not in ACCUSING or not is_room_to_speak(mind):
        return []
    occasion = f"react to {len(today.remarks)}"
    if target == me:
        answers = [each for each in defences(mind, view, speaker) if each.topic != "told_role"]
        answers = [each for each in answers if each.other != speaker]
        has_answered = any((said.player, said.target) == (me, speaker) for said in today.remarks)
        return answers[:1] if not has_answered and mind.dares(_HITS_BACK, occasion) else []
    if last.topic == "seconded" or me in today.votes:
        return []
    if target in mates_promised(mind, "will_keep_off"):
        return []
    if my_choice(mind, view) == target:
        is_news = not has_taken_a_side(today, me) and target not in mind.memory.backed
        return [Remark(me, "seconded", target, speaker)] if is_news else []
    if not mind.dares(mind.character.talkative * _BUTTS_IN / len(view.public.alive), occasion):
        return []
    if believes(mind, target) or clearer_of(mind, target) is not None:
        return [Remark(me, "objected", target, speaker)]
    is_pressed = any((said.topic, said.target) == ("press", speaker) for said in today.remarks)
    if last.topic not in WEAK or is_pressed:
        return []
    is_curious = mind.dares(0.5, "press")
    return [
        Remark(me, "press", speaker, target)
        if is_curious
        else Remark(me, "objected", target, speaker)
    ]
