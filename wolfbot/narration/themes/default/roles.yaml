# `a` is the name with its article. `card` is said at the deal, `help` on request.
# With an ability: `prompt` calls for it, `ask` checks it, `chosen` confirms it, `deed` retells it.
roles:
  werewolf:
    name: Werewolf
    a: a Werewolf
    card: "You are a Werewolf. At night, reply: kill NAME."
    help: "A Werewolf picks a victim each night with kill NAME; the pack must agree, or nobody dies. Wolves win once they equal the rest."
    prompt: "Choose tonight's victim: kill NAME."
    ask: "Kill {target}?"
    chosen: "You have chosen {target} as the victim."
    deed: "{player} wants {target}"
  villager:
    name: Villager
    a: a Villager
    card: "You are a Villager. Find the wolves: by day, !vote NAME."
    help: "A Villager has no ability but wits and a vote. The village wins when the last wolf is dead."
  seer:
    name: Seer
    a: the Seer
    card: "You are the Seer. Each night you may learn one player's role. Reply: see NAME."
    help: "The Seer learns one player's role each night with see NAME. The answer comes at dawn, if the Seer still lives."
    prompt: "Whose role will you learn tonight? see NAME."
    ask: "Look into {target}?"
    chosen: "You will learn what {target} is at dawn."
    deed: "{player} looked into {target}"
  investigator:
    name: Investigator
    a: the Investigator
    card: "You are the Investigator. Each night you may watch a house, to see if its owner acts and who attacks. Reply: investigate NAME."
    help: "The Investigator watches one house a night with investigate NAME, and learns its owner's role if the owner acted, and one wolf's name if the pack came."
    prompt: "Whose house will you watch tonight? investigate NAME."
    ask: "Watch {target}?"
    chosen: "You settle down to watch {target}."
    deed: "{player} watched {target}"
  guardian:
    name: Guardian
    a: the Guardian
    card: "You are the Guardian. Each night you may protect another, but guarding a wolf kills you. Reply: guard NAME."
    help: "The Guardian protects another player each night with guard NAME, and dies if that player is a wolf."
    prompt: "Whom will you protect tonight? guard NAME."
    ask: "Guard {target}?"
    chosen: "You stand guard over {target}."
    deed: "{player} guarded {target}"
  assassin:
    name: Assassin
    a: the Assassin
    card: "You are the Assassin. Once, at night, you may kill; you die if the pack comes there too. Reply: kill NAME, or pass."
    help: "The Assassin, a villager, may kill NAME on one night, and dies if the pack chose the same victim."
    prompt: "Your blade is unused: kill NAME, or pass."
    ask: "Use your one strike on {target}?"
    chosen: "You will strike at {target} tonight."
    deed: "{player} struck at {target}"
  warrior:
    name: Warrior
    a: the Warrior
    card: "You are the Warrior. Once, by day from day 2, you may kill in the open. Reply: kill NAME."
    help: "The Warrior, a villager, may kill NAME once, at any moment of a day from day 2, and is named for it."
    ask: "Cut {target} down, in front of everyone?"
  angel:
    name: Guardian Angel
    a: the Guardian Angel
    card: "You are the Guardian Angel. Once, in the pause after a verdict, you may call off the lynch. Reply: save."
    help: "The Guardian Angel may call off one lynch with save, in the pause after the verdict. Nobody learns by whom."
    prompt: "You may stop this lynch: save."
    ask: "Call off the lynch?"
    chosen: "You will call off the lynch."
  survivalist:
    name: Survivalist
    a: the Survivalist
    card: "You are the Survivalist. On one night you may stay up, and kill whoever attacks you. Reply: awake, or pass."
    help: "The Survivalist may stay awake on one night. An attack then fails and the attacker dies, unless that is a lone Alpha."
    prompt: "Is tonight the night to stay up? awake, or pass."
    ask: "Spend your one wakeful night?"
    chosen: "You sit up, facing the door."
    deed: "{player} stayed awake"
  silver_bullet:
    name: Silver Bullet
    a: the Silver Bullet
    card: "You are the Silver Bullet. Once, by day, you may shoot: a wolf dies, but if you hit anyone else, you do. Reply: shoot NAME."
    help: "The Silver Bullet may shoot NAME once, by day. A wolf dies; anyone else is wounded for the day, and the shooter dies."
    ask: "Fire your one bullet at {target}?"
  doctor:
    name: Doctor
    a: the Doctor
    card: "You are the Doctor. Each night you may protect anyone, yourself too. Reply: guard NAME."
    help: "The Doctor protects anyone each night with guard NAME, even the Doctor, and at no risk."
    prompt: "Whom will you protect tonight? guard NAME."
    ask: "Protect {target}?"
    chosen: "You will watch over {target}."
    deed: "{player} tended {target}"
  hunter:
    name: Hunter
    a: the Hunter
    card: "You are the Hunter. Each night you may track one player; a wolf is killed at dawn. Reply: hunt NAME."
    help: "The Hunter tracks one player each night with hunt NAME. A wolf is unmasked and killed at dawn."
    prompt: "Whom will you track tonight? hunt NAME."
    ask: "Hunt {target}?"
    chosen: "You set out after {target}."
    deed: "{player} hunted {target}"
  sibling:
    name: Sibling
    a: a Sibling
    card: "Your kin, and no wolf: {siblings}."
    help: "Siblings know each other, and that they are no wolves, but not each other's roles."
  alpha:
    name: Alpha
    a: the Alpha
    card: "As Alpha, your choice is the pack's."
    help: "The Alpha is a wolf whose choice of victim is the pack's, whatever the others say."
  wizard:
    name: Wizard
    a: the Wizard
    card: "As Wizard, also scry NAME to find the Seer."
    help: "The Wizard is a wolf who may also scry NAME each night, to learn whether that is the Seer."
    prompt: "Look for the Seer: scry NAME."
    ask: "Scry {target}?"
    chosen: "At dawn you will know if {target} is the Seer."
    deed: "{player} scried {target}"
  fighter:
    name: Fighter
    a: the Fighter
    card: "As Fighter, you take your killer with you."
    help: "The Fighter is a wolf whose killer dies too. A lynch or a Hunter costs nobody."
  unseen:
    name: Unseen
    a: the Unseen
    card: "Being Unseen, you fool the Seer once."
    help: "The Unseen is a wolf who looks like a Villager on the first night that a Seer looks."
  stealthy:
    name: Stealthy
    a: the Stealthy
    card: "Being Stealthy, you slip the Investigator once."
    help: "The Stealthy wolf is hidden on the first night that an Investigator would have seen it."
