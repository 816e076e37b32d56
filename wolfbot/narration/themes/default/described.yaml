# The pieces from which a role with no wording of its own is described. They address its holder.
described:
  a: "the {name}"
  card: "You are {role}."
  trait_card: "You are also {role}."
  help: "Suppose you are {role}."
  name: NAME
  team:
    village: "You win with the village."
    pack: "You are one of the pack: at night, reply {command}."
    wolves: "You win with the wolves, but are not one of the pack."
  wins:
    lynched: "You win, alone, if you are lynched."
    lynched_too: "If you are lynched, you share anyone's win."
    alive: "If you live to the end, you share anyone's win."
    last: "You win, alone, if you outlive all but one."
  leads: "Your choice of victim is the pack's."
  knows: "You know any other player who is {role}."
  knows_pack: "You are told who the wolves are."
  seems: "Whoever inspects you takes you for {role}."
  hides_once_from: "The first time, you deceive {role}."

  ability: "{when} you may reply {command}: {effects}."
  reaction: "{when}, {effects}."
  when:
    night: at night
    first_night: on the first night
    day: by day
    gallows: in the pause after a verdict
    any: at any time
    attacked: if the pack attacks you
    struck: if anyone attacks you at night
    lynched: if you are lynched
    died: when you die
    death_of: "when {role} dies"
    death_of_mark: when the player you marked dies
    death_of_pack: when the last wolf dies
  limit:
    each: "That goes for each of the two."
    open: "By day, everyone sees that it was you."
    once: "That works once."
    uses: "That works {uses:time|times}."
    from_day: "Not before day {start}."
    from_night: "Not before night {start}."
    odd: "Only on odd nights."
    even: "Only on even nights."
    self: "You may choose yourself."
    no_repeat: "Never the same player two nights running."
    spares_pack: "You cannot choose a wolf."
    spares_siblings: "You cannot choose your own brother or sister."

  # An effect may have a line of its own for one `whom` or value, like kill_self.
  effect:
    kill: "you kill {whom}"
    kill_attack: "you attack {whom}"
    kill_self: "you die"
    protect: "you shield {whom} from attack"
    cover: "you die in their place if they are attacked"
    block: "you stop {whom} from acting"
    stay: "you stay with them, safe from attacks on you, but die if they are a wolf or the pack kills them"
    inspect_role: "you learn their role"
    inspect_side: "you learn whether they are a wolf"
    track: "you learn whom they visit"
    watch: "you learn who visits them"
    mark: "you mark them"
    link: "they become lovers, who die together"
    become: "they become {role}"
    become_self: "you become {role}"
    survive: "you survive"
    reveal: "they learn your role"
    reveal_self: "everyone learns your role"
    votes: "you have {number:vote|votes} from then on"
    votes_0: "you have no vote from then on"
    ambush: "you survive any attack and kill the attacker"
    charge: "you kill {whom} in the open, and show your role"
    hunt: "they are unmasked and die if they are a wolf"
    pardon: "you call off the lynch"
    scry: "you learn whether they are {role}"
    shoot: "you kill a wolf, but wound anyone else and die yourself"
    stake_out: "you learn their role if they act, and whether the pack or {role} came"
  whom:
    target: them
    both: both
    self: yourself
    attacker: the attacker
    mark: the player you marked
    neighbours: your two neighbours
  if: "if {who} {what}, {effect}"
  unless: "unless {who} {what}, {effect}"
  chance: "{effect} ({percent}% of the time)"
  who:
    target: that player is
    self: you are
    attacker: the attacker is
    attacker_or_mark: your killer, or if you have none the player you marked, is
    other: the one who died is
    mark: the player you marked is
  is: "{role}"
  is_village: of the village
  is_wolves: on the wolves' side
  is_alone: a loner
  is_pack: a wolf
  is_victim: the pack's victim

  prompt: "You may reply {command}: {effects}."
  prompt_or_pass: "You may reply {command}: {effects}. Or keep it for later: pass."
  ask: "{verb} {targets}?"
  ask_alone: "{verb}?"
  chosen: "Your choice: {verb} {targets}."
  chosen_alone: "Your choice: {verb}."
  deed: "{player} chose to {verb} {targets}"
  deed_alone: "{player} chose to {verb}"
