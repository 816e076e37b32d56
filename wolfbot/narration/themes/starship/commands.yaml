help:
  overview: "Starship: mimics hide among the crew and kill by night; by day you eject a suspect. Lobby: !join, !fill, !start, !wait, !leave, !ruleset, !set, !notify, !again. By day: !eject, !abstain, !retract, !votes, !claim, !claims. Any time: !role, !roles, !status, !time, !stats, !top, !last, !swap, !warnings. Abilities go to me in private. More: !help rules, or !help any command or role."
  rules: "Each player gets a secret card. Mimics know each other and kill one player a night; some of the crew have night abilities too. By day everyone talks, then votes to eject one suspect. The crew wins when no mimic is left, the mimics when they equal the rest. If you are ever lost, type !help now."
  vote: "!eject NAME or !vote NAME, by day in the channel, votes to put that player out of the airlock. You may change it until the verdict."
  abstain: "!abstain votes to eject nobody. The day ends if more than half do."
  peace: "!peace votes that no mimic is aboard, in a game where that can be. If it carries, the game ends, won or lost."
  claim: "!claim states your role and findings in public, true or not: !claim biologist NAME mimic NAME human. Computer players listen to it."
  pass: "pass, at night in private, withdraws your choices and tells me not to wait for you. From a mimic it means: kill nobody."
options:
  wolves: mimics
refused:
  not_a_packmate: "{target} is of your brood."
  not_your_sibling: "{target} is your own Clone."
  pack_must_kill: "In this game the brood must feed: devour NAME."
  no_abstaining: "Nobody abstains on this ship: !eject NAME."
  no_peace: "A mimic is surely aboard, so there is no vote for peace."
cannot:
  empty_claim: "Claim a role, and any findings: !claim biologist NAME mimic NAME human."
stats:
  ruleset: "{name}, wins for crew/mimics/nobody by table size: {sizes}."
bad_cast:
  no_wolf: "it has no mimic."
  two_leaders: "the brood would have two leaders."
