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
    "same_trick",  # in an earlier game he claimed `role` on day 1 too, as a wolf
    "victim_suspected",  # `other`, who died last night, was against him
    "switched",  # today he was against `other`, and then voted for someone else
    "bandwagon",  # he joined the votes on `other` without a word against him
    "eager",  # he has accused `other` with nothing to go on
    "accused_me",
    "dodged",  # he was asked for a suspect, and gave none
    "no_stance",  # he has been against nobody today
    "too_quiet",
    "pressure",  # to see how he takes it
    "hunch",
    "unfounded",  # either of those two, to one who asks why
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
# Why a claim is doubted or believed. These follow a remark that has said whose it is.
Ground = Literal[
    "my_role",  # the speaker claims `role` himself
    "framed_me",
    "finding_failed",  # the one on `other`
    "role_taken",  # `other` has been shown to have `role`
    "came_second",  # after `other`'s
    "came_cornered",
    "finding_held",  # the one on `other`
    "came_first",  # before `other`'s
    "undisputed",
    "good_vote",  # not of a claim: he helped to convict `other`
]
# What the speaker says for his own claim to be `role`, or for his own conduct.
Account = Literal[
    "finding_doubted",  # his finding on `other` has proved wrong
    "cleared_but",  # he has cleared `other`, and is against him now
    "clear_may_miss",  # `role` is a wolf that seems innocent
    "clear_outweighed",  # the finder may be lying about `other`
    "clear_is_old",  # `other` was cleared before a new wolf must have appeared
    "second_holder",  # `other` has been shown to have the role
    "deduced",  # his role sees no cards
    "checked_the_dead",  # `other`, who then died
    "saw_at_the_scene",  # `other`
    "saw_elsewhere",
    "learnt_by_choosing",  # `other`, from how that night went
    "my_nights",
    "my_move",  # last night, which was night `count`, was to `verb` the `group`
    "earlier_move",  # the same, on an earlier night
    "rested",  # on night `count`
    "still_has",  # a use of `verb`
    "used_up",
    "inconclusive",  # the same, by a finder with nothing to report
    "chose_nobody",
    "nothing_to_choose",
    "my_partner",  # is `other`, in a role whose holders know each other
    "no_partner",
    "left_alive",  # by the wolves, in spite of his claim
    "only_seem",  # his role looks guilty to a finder
    "real_one",  # someone else claims the role too
    "one_of_us",  # the same, said to that rival
    "testable",  # his findings
    "had_to_claim",  # he was about to be lynched
    "nobody_disputes",
    "was_wrong",  # he voted for `other`, who proved innocent
    "was_right",  # he voted for `other`, who proved guilty
    "misjudged",  # he did not vote for `other`, who proved guilty
    "held_back",  # nor for `other`, who did not
    "too_slow",  # `other`, whom he had accused, was convicted before he voted
    "no_ties",  # to `other`
    "not_revenge",  # he is against one who was against him
    "how_it_looks",  # whatever the asker holds against him
    "no_haste",  # in turning on the target
    "framed",  # by the death of `other`
    "parting",  # he is about to be lynched
]
# The speaker has backed the target, and now turns on him.
Turn = Literal["changed_mind", "changed_for_crowd", "changed_for_want_of_better", "came_round"]
# The target is the accuser.
Defence = Literal[
    "denial",
    "false_finding",
    "named_falsely",  # by `other`
    "cleared_by",
    "my_record",
    "counter",
    "not_guilty",
]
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
    "handy_excuse",  # the target, whom a finding names, claims a role that seems a wolf
    "too_keen",  # the target may want to be lynched
    "seen_before",  # as `same_trick`, but with no verdict yet
    "told_role",  # the speaker has claimed `role` already
    "plain_role",
    "keeps_role",
    "wont_confirm",  # a role that someone says that he has seen
    "yesterday",  # why the speaker voted for the target then
    "no_case",  # against anyone
    "no_view",  # the speaker is neither against the target nor for him
    "moved_on",  # the speaker was against the target earlier today
    "trusts_nobody",
    "found_guilty",  # the speaker repeats a finding that he has claimed
    "found_innocent",
    "no_findings",
    "puzzled",  # the line was not understood
    "greeted",
    "obliged",  # for thanks or a kind word
    "glad",  # the asker agrees about the target
    "admits_weak",  # the case against the target
    "stands_firm",
    "weighed",  # the record cannot settle the argument, and the target stays my choice
    "taken_back",
    "my_mistake",  # the asker says that he was misunderstood
    "no_skip",  # the speaker wants the target lynched
    "claimed_late",
    "claimed_early",
    "bided_time",
    "was_listening",
    "owned_change",
    "half_heard",  # the line was not understood, but the speaker suspects the target
    "runner_up",  # the target is not the speaker's choice, but near it
    "if_pressed",  # the speaker would rather wait, but suspects the target most
    "why_wait",  # `total` are alive, and up to `count` are wolves
    "will_wait",  # as the asker proposes
    "prefers_another",  # the speaker is not against the target, but against `other`
    "why_checked",
    "keeps_plans",
    "keeps_target",  # the speaker has claimed `role`, but does not say on whom he used it
    "advice_taken",  # perhaps, about the target
    "lie_noted",  # the asker has taken back a claim
    "hid_role",  # why the speaker first said that he was a villager
    "meant_it",  # whatever motive the asker suspects
    "why_claimed",
    "proves_nothing",  # the asker's argument for himself
    "has_voted",  # for the target
    "will_decide",  # soon, and leans to the target
    "go_on",
    "advice_noted",
    "mourned",
    "consoled",
    "credited",  # the asker was against the target, who proved guilty
    "one_down",  # the same, if he was not
    "none_caught",
    "amused",
    "abstained",  # why the speaker voted for nobody on an earlier day
    "moved_for_votes",  # why he changed his vote then
    "moved_on_a_guess",  # the same, if he followed no crowd
    "why_chose",  # a target for an ability that finds nothing
    "unmasked",  # the speaker has said that he is with the wolves
    "with_you",  # the same, said to one of them. The target is the victim
    "claim_doubted",  # the target's
    "outweighed",  # there is something against the target, but more against `other`
    "not_enough",  # for a vote against the target
    "claim_it",  # the asker hints at an ability
    "torn",  # between claims to be `role`
    "its_you",  # the target has asked for my suspect
    "when_to_claim",
    "look_at",  # the target, by night
    "thin_case",  # why the speaker has objected to a charge against the target
    "two_for_one",  # a lover takes another with him
    "forgiven",
    "plausible",  # what the asker makes of the target's death
    "may_be_fooled",  # a finder
    "clear_granted",  # the same, by `role`, as the asker says
    "how_to_play",
    "convince_me",
    "wolf_was_against",  # `other`, a proven one, was against the target
    "rings_truer",  # the target's claim, though nothing tells it from its rival
    "look_instead",  # at the target, and not at the speaker
    "trusts_more",  # the target, of two
    "few_results",  # the speaker's other nights showed nothing of use
    "you_first",  # `other` has done as the asker did
    "picks",  # the target, of those whom the asker has named
    "next_suspect",
    "may_have_bussed",  # the asker helped to convict `other`, as a wolf might too
    "one_of_many",  # `count` voted for `other`, and the asker is the one whom I suspect
]
# What the public record shows.
Fact = Literal[
    "last_chance",  # `total` are alive, and up to `count` are wolves
    "can_miss",
    "count_wrong",
    "holder_is",  # the target claims `role`
    "holder_none",
    "holder_absent",  # the ruleset cannot deal `role`
    "not_on_record",
    "no_claim",
    "no_claims",
    "tally",  # the target has `count` votes, and `total` are needed
    "no_votes",
    "no_votes_on",
    "voted_by",  # `group` vote for the target
    "voted_by_then",  # the same, on an earlier day
    "held_out",  # `group` did not vote for the target
    "yet_to_vote",
    "ballot",  # the target votes for `other`
    "ballot_then",  # the same, yesterday
    "no_ballot",
    "clears",  # the target says that he has cleared `group`
    "no_clears",
    "unclaimed",  # `group` have claimed nothing
    "unheard",  # `group` have not spoken today
    "all_heard",
    "no_night",  # so nobody has a finding
    "holders_are",  # `group` all claim `role`
    "see_rules",
    "still_alive",
    "quiet_night",
    "died_as",
    "no_deaths",
    "why_quiet",  # what may have made a night without a death
    "not_the_pack",  # the target, a wolf, has died by night
    "killed_for_claim",  # the target had claimed `role`
    "killed_unexplained",
    "several_deaths",
    "no_counter",  # nobody disputes the target's claim to be `role`
    "conceded",
    "refuted",
    "word_only",  # the target was spoken for, by someone whose word proves nothing
]
# About a vote for the target.
Deal = Literal[
    "deal_yes",
    "deal_no",
    "deal_distrusted",  # the speaker suspects the asker
    "deal_on_whom",
    "deal_off_news",
    "deal_off_votes",  # the target cannot get enough
    "deal_off_you",  # `other`, who asked for it, has voted otherwise
]
Banter = Literal[
    "press",  # the target, for his reason against `other`
    "seconded",  # `other` has just accused the target
    "objected",
    "silent",  # the target, a person, has said nothing about the game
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
    "prey_risky",  # he claims `role`, which strikes back
    "prey_seen",  # the speaker knows that he has `role`
    "will_vote",  # for the target, by day
    "vote_lost",  # too few will join in
    "will_claim",  # `role`
    "will_counter",  # with a claim to be `role`, if a finder names one of the pack
    "cannot_claim",
    "will_follow",  # the target, a packmate, in his vote
    "real_finder",  # the target, of those who claim `role`
    "nothing_seen",  # by the speaker's own ability
    "will_back",  # the target, a packmate, who may claim `role`
    "must_bus",  # the speaker may vote for the target, a packmate who looks lost
    "will_bus",  # because he asks for it
    "day_plan",  # the target is the easiest to have lynched
    "lie_low",  # tomorrow, and push the target
    "pack_count",  # `count` of `total` must go before the pack is half
    "day_vote",  # why the speaker has voted for the target
    "wont_claim",
    "for_cover",  # why the speaker voted as he did
    "plan_excused",  # the speaker is reproached
    "will_keep_off",  # and neither back the target nor turn on him
    "plan_dropped",  # the speaker's promises to vote and to claim no longer hold
    "plan_steady",  # after bad news
    "plan_pleased",
    "plan_noted",
    "my_card",  # is `role`
    "plan_forgiven",
    "plan_rules",  # a question about them
    "plan_unclear",
    "plan_partly",  # the speaker can promise only a victim, a vote, a claim or backing
    "your_call",
    "no_read",  # on who has which card
]
Topic = Literal[
    Reason, Charge, Backing, Ground, Account, Turn, Defence, Reply, Fact, Deal, Banter, Other, Plot
]

REASONS = frozenset(get_args(Reason))
ACCUSING = REASONS | {
    *get_args(Charge),
    "agreed",
    "seconded",
    "deal_yes",
    "its_you",
    "look_instead",
}
# These say little about who is a wolf.
GUESSES = frozenset(("hunch", "pressure", "unfounded"))
WEAK = GUESSES | {"too_quiet", "no_stance", "dodged", "accused_me", "eager", "bandwagon"}
ACCOUNTS = frozenset(get_args(Account))
BACKING = frozenset(get_args(Backing))
TURNS = frozenset(get_args(Turn))
PLOTS = frozenset(get_args(Plot))
DEALS = frozenset(get_args(Deal))

# The theme words these a second time, for when the one who asked is the target...
TO_FACE = (REASONS | BACKING) | {
    *("no_view", "moved_on", "yesterday", "no_danger", "found_guilty", "found_innocent"),
    *("runner_up", "if_pressed", "holder_is", "tally", "has_voted", "will_decide"),
    *("was_listening", "owned_change", "weighed", "admits_weak", "stands_firm", "no_skip"),
    *("no_haste", "picks", "next_suspect", "no_counter", "claim_doubted", "trusts_more"),
    *("rings_truer", "look_instead", "thin_case", "wolf_was_against"),
}
# ...and these for when he is the `other`.
TO_OTHER = {
    *("named_by", "persuaded", "rival_claim", "crowd", "vouch", "cleared_by", "outweighed"),
    *("saw_at_the_scene", "saw_elsewhere", "learnt_by_choosing"),
}


def wording_key(topic: Topic, target: int | None, other: int | None, asker: int | None) -> str:
    if asker is not None and asker == target and topic in TO_FACE:
        return f"remarked.to_face.{topic}"
    if asker is not None and asker == other and topic in TO_OTHER:
        return f"remarked.to_other.{topic}"
    return f"remarked.{topic}"
