help:
  overview: "Mafia: mobsters hide among you and kill by night; by day you convict a suspect. Lobby: !join, !fill, !start, !wait, !leave, !ruleset, !set, !notify, !again. By day: !vote, !abstain, !retract, !votes, !claim, !claims. Any time: !role, !roles, !status, !time, !stats, !top, !last, !swap, !warnings. Abilities go to me in private. More: !help rules, or !help any command or role."
  rules: "Each player gets a secret card. Mobsters know each other and kill one player a night; some townsfolk have night abilities too. By day everyone talks, then votes to send one suspect to the chair. The town wins when no mobster is left, the mob when it equals the rest. If you are ever lost, type !help now."
  vote: "!vote NAME, by day in the channel, votes to send that player to the chair. You may change it until the verdict."
  abstain: "!abstain votes to convict nobody. The day ends if more than half do."
  peace: "!peace votes that no mobster was dealt, in a game where that can be. If it carries, the game ends, won or lost."
  claim: "!claim states your role and findings in public, true or not: !claim detective NAME mobster NAME clean. Computer players listen to it."
  pass: "pass, at night in private, withdraws your choices and tells me not to wait for you. From a mobster it means: kill nobody."
options:
  wolves: mob
refused:
  not_a_packmate: "{target} is family."
  not_your_sibling: "{target} is in your lodge."
  pack_must_kill: "In this game the mob must kill: whack NAME."
  no_peace: "The mob is surely in this town, so there is no vote for peace."
cannot:
  empty_claim: "Claim a role, and any findings: !claim detective NAME mobster NAME clean."
stats:
  ruleset: "{name}, wins for town/mob/nobody by table size: {sizes}."
bad_cast:
  no_wolf: "it has no mobster."
  two_leaders: "the mob would have two bosses."
