roles:
  werewolf:
    does: "From night 2 on, choose a victim with the pack: kill NAME."
    more: "The player named most often is attacked."
    kill:
      prompt: "Choose tonight's victim: kill NAME."
      ask: "Kill {targets}?"
      chosen: "You have chosen {targets}."
      deed: "{player} wants {targets}"
  seer:
    does: "Each night, reply: see NAME. At dawn you learn whether that player is a wolf."
    more: "The Possessed is not one."
  medium:
    name: Medium
    a: the Medium
    does: "After each lynch you learn whether that player was a wolf."
  bodyguard:
    does: "From night 2 on, you may shield another player from attack: guard NAME."
  possessed:
    name: Possessed
    a: the Possessed
    does: "You win with the wolves, but are not one. You do not know them, and they do not know you."

verbs:
  see:
    prompt: "Whom will you look into? see NAME."
    ask: "Look into {target}?"
    chosen: "You look into {target}."
    deed: "{player} looked into {target}"
  guard:
    prompt: "Whom will you guard? guard NAME, or pass."
    ask: "Guard {target}?"
    chosen: "You stand guard over {target}."
    deed: "{player} guarded {target}"
