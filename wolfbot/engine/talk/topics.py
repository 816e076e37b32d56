"""What a computer player's remark can say. The theme has words for each, under `remarked`."""

from typing import Literal, get_args

# Why the speaker is against the target.
Reason = Literal[
    "own_finding",
    "named_by",  # `other` says that he has found the target to be a wolf
    "confessed",
    "changed_story",
    "rival_claim",  # `other` claims `role` too, and is believed more
    "false_claim",  # the target's claim cannot be true
    "spared",  # the target voted away from `other`, a proven wolf
    "voted_against",  # `other`, who proved innocent
    "spoke_against",  # the same, in talk
    "persuaded",  # by `other`
    "by_elimination",  # the others are cleared
    "too_quiet",
    "hunch",
    "crowd",  # the speaker would prefer `other`, who lacks the votes
]
# The same as `named_by`, `spared` and `voted_against`, when nobody has asked for the details.
Charge = Literal["named_by_claim", "shielded_wolf", "hanged_innocent"]
Backing = Literal[
    "trust",  # the speaker believes the target's claim
    "vouch",  # `other` has cleared the target
    "relent",  # a plea for the target has worked
    "unchallenged",  # why the speaker believes the target's claim
]
# The speaker has backed the target, and now turns on him.
Turn = Literal["changed_mind", "changed_for_crowd", "changed_for_want_of_better"]
# The target is the accuser.
Defence = Literal["denial", "cleared_by", "my_record", "counter", "not_guilty"]
Reply = Literal[
    "agreed",  # with an accusation of the target
    "unconvinced",
    "heard_you",  # the asker has said it before
    "said_before",  # the speaker has no new words for his answer
    "is_dead",
    "thanks",
    "no_danger",  # nobody is against the target
    "claim_noted",
    "plain_claim",
    "told_role",  # the speaker has claimed `role` already
    "plain_role",
    "keeps_role",
    "yesterday",  # why the speaker voted for the target then
    "no_case",  # against anyone
    "no_view",  # the speaker is neither against the target nor for him
    "moved_on",  # the speaker was against the target earlier today
    "trusts_nobody",
    "found_guilty",  # the speaker repeats a finding that he has claimed
    "found_innocent",
    "no_findings",
]
Other = Literal[
    "no_wolf",  # the speaker thinks that no wolf was dealt
    "wait",  # the speaker would rather lynch nobody today
    "question",  # to a person who has given no opinion
    "last_words",  # to a person who is about to be lynched
]
# In the pack's chat. The target is a victim.
Plot = Literal[
    "prey_claimed",  # he claims `role`
    "prey_trusted",
    "prey_any",
    "prey_guess",  # why the speaker has proposed him
    "prey_agreed",
    "prey_rather",  # the speaker would prefer `other`, but will follow
    "prey_spared",  # then `other` instead
    "prey_impossible",
]
Topic = Literal[Reason, Charge, Backing, Turn, Defence, Reply, Other, Plot]

REASONS = frozenset(get_args(Reason))
ACCUSING = REASONS | {*get_args(Charge), "agreed"}
BACKING = frozenset(get_args(Backing))
TURNS = frozenset(get_args(Turn))
PLOTS = frozenset(get_args(Plot))

# The theme words these a second time, for when the one who asked is the target...
TO_FACE = (REASONS | BACKING) | {
    *("no_view", "moved_on", "yesterday", "no_danger", "found_guilty", "found_innocent"),
}
# ...and these for when he is the `other`.
TO_OTHER = frozenset(("named_by", "persuaded", "rival_claim", "crowd", "vouch", "cleared_by"))


def wording_key(topic: Topic, target: int | None, other: int | None, asker: int | None) -> str:
    if asker is not None and asker == target and topic in TO_FACE:
        return f"remarked.to_face.{topic}"
    if asker is not None and asker == other and topic in TO_OTHER:
        return f"remarked.to_other.{topic}"
    return f"remarked.{topic}"
