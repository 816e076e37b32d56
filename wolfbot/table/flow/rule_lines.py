"""Lines whose truth depends on a ruleset's rule settings."""

from wolfbot.engine.language.ruleset import Rules, Ruleset
from wolfbot.table.words import Words, join, say


def help_on(topic: str, ruleset: Ruleset) -> Words:
    """The theme's help on a command or a guide, made to fit these rules."""
    rules, usual = ruleset.rules, say(f"help.{topic}")
    match topic:
        case "abstain":
            half = say("help.under.abstain_half") if rules.abstain_needs == "half" else usual
            return _abstaining(rules) if _never_abstains(rules) else join(half, _abstaining(rules))
        case "vote":
            return join(usual, at_the_deadline(rules))
        case "day":
            return join(usual, at_the_deadline(rules), _abstaining(rules))
        case "night":
            most = say("help.under.pack_most") if rules.pack_choice == "most" else ""
            return join(say("help.under.night_talk") if rules.night_talk else usual, most)
        case "retract" | "pass":
            commands = ruleset.book.commands()
            is_final = any(each.is_nightly and (each.final or each.instant) for each in commands)
            is_forced = topic == "pass" and any(each.forced for each in commands)
            final, forced = say("help.under.final"), say("help.under.forced")
            return join(usual, final if is_final else "", forced if is_forced else "")
    return usual


def at_the_deadline(rules: Rules) -> Words:
    """Nothing if it still takes the usual share of the votes, or if a tie is voted on again."""
    is_usual = rules.at_deadline == "recount" or rules.ties == "revote"
    return "" if is_usual else say(f"help.under.{rules.at_deadline}")


def _never_abstains(rules: Rules) -> bool:
    return rules.abstain == "never" or rules.lynch == "plurality"


def _abstaining(rules: Rules) -> Words:
    if _never_abstains(rules):
        return say("refused.no_abstaining")
    return say("help.under.abstain_once") if rules.abstain == "once" else ""
