# What the bot says about how it has read a line.

# A line of talk, as scripts and replays retell it.
heard: "({player} {acts}.)"
acts:
  claim: "claims to be {role}"
  found: "has found {target} to be {role}"
  accuse: "accuses {target}"
  defend: "defends {target}"
  why: "asks {target} for a reason"
  role: "asks {target} for a role"
  suspect: "asks {target} for a suspect"
  trust: "asks {target} whom to believe"
  findings: "asks {target} for findings"
  defence: "asks {target} for a defence"
  anyone_trust: "asks everyone whom to believe"
  anyone: "asks everyone for a suspect"

claim_withdrawn: "{player} takes back every claim."

days:
  final: "The count: {votes}"
  verdict: "Day {day}: {voters} condemned {name}."
  no_verdict: "Day {day}: no verdict."

cannot:
  only_talk: "I took that as talk, and did nothing. If you meant it as a command, begin with !{command}. {hint}"
  only_a_name: "A name alone does nothing. Put the command before it. {hint}"
  not_a_plan: "Your computer partner understands only talk of whom to choose, such as 'how about NAME?' or 'not NAME'. Say help for the commands. {hint}"
  really_leave: "Do you mean to give up your seat? Answer !yes, or ignore this."
  start_as_it_is: "Type !start on its own. To choose the rules or add computers, first type !ruleset NAME or !fill N."
  which_day: "There is no day {word} to show. Try !votes 1."
  which_game: "There is no game {word} to retell here."

typing:
  staying: "You keep your seat."
  unused: "I have ignored '{word}'. To see how the command works, type !help {command}."
  finders: "Here the command for that is {verbs}, if your card has it."
  no_finders: "No role in this ruleset learns about other players."
  misheard: "(Misheard? !claim none)"
  no_vote_cast: "That was only talk, so you have not voted yet. To vote, type: !vote {name}"
