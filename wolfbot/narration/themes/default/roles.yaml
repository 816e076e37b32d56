# `a` is the name with its article. `card` is said at the deal, `help` on request.
# With an ability: `prompt` calls for it, `ask` checks it, `chosen` confirms it, `deed` retells it.
# Those four may also stand under a verb, for one ability of several. What is left out is made from
# the role's definition, in the words of described.yaml.
roles:
  werewolf:
    name: Werewolf
    a: a Werewolf
    card: "You are a Werewolf. At night, reply: kill NAME."
    help: "A Werewolf picks a victim each night with kill NAME. The wolves must agree, or nobody dies. They win when there are as many of them as of the others."
    prompt: "Choose tonight's victim: kill NAME."
    ask: "Kill {target}?"
    chosen: "You have chosen {target} as the victim."
    deed: "{player} wants {target}"
  villager:
    name: Villager
    a: a Villager
    card: "You are a Villager. Find the wolves: by day, !vote NAME."
    help: "A Villager has no special ability, and helps by talking and voting. The village wins when the last wolf is dead."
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
    card: "You are the Investigator. Each night, see who acts or attacks at a house: investigate NAME."
    help: "The Investigator watches one player each night with investigate NAME. If that player acts, the Investigator learns their role. If the pack attacks them, the Investigator learns one wolf's name."
    prompt: "Whose house will you watch tonight? investigate NAME."
    ask: "Watch {target}?"
    chosen: "You settle down to watch {target}."
    deed: "{player} watched {target}"
  guardian:
    name: Guardian
    a: the Guardian
    card: "You are the Guardian. Each night, protect another player: guard NAME. If it is a wolf, you die."
    help: "The Guardian protects another player each night with guard NAME, and dies if that player is a wolf."
    prompt: "Whom will you protect tonight? guard NAME."
    ask: "Guard {target}?"
    chosen: "You stand guard over {target}."
    deed: "{player} guarded {target}"
  assassin:
    name: Assassin
    a: the Assassin
    card: "You are the Assassin. Once, at night: kill NAME. You die if the pack comes there too."
    help: "The Assassin, a villager, may kill NAME on one night, and dies if the pack chose the same victim."
    prompt: "Your blade is unused: kill NAME, or pass."
    ask: "Use your one strike on {target}?"
    chosen: "You will strike at {target} tonight."
    deed: "{player} struck at {target}"
  warrior:
    name: Warrior
    a: the Warrior
    card: "You are the Warrior. Once, by day from day 2, you may kill in the open: kill NAME."
    help: "The Warrior, a villager, may kill NAME once, on any day from day 2. Everyone sees who did it."
    ask: "Cut {target} down, in front of everyone?"
  angel:
    name: Guardian Angel
    a: the Guardian Angel
    card: "You are the Guardian Angel. Once, in the pause after a verdict, stop the lynch: save."
    help: "The Guardian Angel may call off one lynch with save, in the pause after the verdict. Nobody is told who did it."
    prompt: "You may stop this lynch: save."
    ask: "Call off the lynch?"
    chosen: "You will call off the lynch."
  survivalist:
    name: Survivalist
    a: the Survivalist
    card: "You are the Survivalist. On one night, stay up and kill any attacker: awake, or pass."
    help: "The Survivalist may stay awake on one night. An attack then fails and the attacker dies, unless that is a lone Alpha."
    prompt: "Is tonight the night to stay up? awake, or pass."
    ask: "Spend your one wakeful night?"
    chosen: "You sit up, facing the door."
    deed: "{player} stayed awake"
  silver_bullet:
    name: Silver Bullet
    a: the Silver Bullet
    card: "You are the Silver Bullet. Once, by day: shoot NAME. If it is a wolf, it dies. If not, you do."
    help: "The Silver Bullet may shoot NAME once, by day. A wolf dies; anyone else is wounded for the day, and the shooter dies."
    ask: "Fire your one bullet at {target}?"
  doctor:
    name: Doctor
    a: the Doctor
    card: "You are the Doctor. Each night you may protect anyone, yourself too. Reply: guard NAME."
    help: "The Doctor protects one player each night with guard NAME. The Doctor may be that player, and can safely protect a wolf."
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
  cop:
    name: Cop
    a: the Cop
    card: "You are the Cop. Each night you may learn if a player is a wolf. Reply: check NAME."
    help: "The Cop learns each night, with check NAME, whether that player seems a wolf."
    deed: "{player} checked {target}"
  apprentice:
    name: Apprentice
    a: the Apprentice
    card: "You are the Apprentice. When a Seer dies, you become a Seer."
    help: "The Apprentice has no ability until a Seer dies, and then becomes a Seer."
  tracker:
    name: Tracker
    a: the Tracker
    card: "You are the Tracker. Each night you may learn whom a player visits. Reply: track NAME."
    help: "The Tracker learns each night, with track NAME, whom that player visited."
    deed: "{player} tracked {target}"
  lookout:
    name: Lookout
    a: the Lookout
    card: "You are the Lookout. Each night you may learn who visits a player. Reply: watch NAME."
    help: "The Lookout learns each night, with watch NAME, who else visited that player."
    deed: "{player} watched {target}'s door"
  bodyguard:
    name: Bodyguard
    a: the Bodyguard
    card: "You are the Bodyguard. If the one you guard is attacked, you die instead. Reply: guard NAME."
    help: "The Bodyguard picks a player each night with guard NAME, and dies in their place if they are attacked."
    deed: "{player} stood in front of {target}"
  roleblocker:
    name: Roleblocker
    a: the Roleblocker
    card: "You are the Roleblocker. Each night you may stop a player acting. Reply: block NAME."
    help: "The Roleblocker stops one player's moves each night with block NAME. Blocking the wolf who goes out stops the attack."
    deed: "{player} blocked {target}"
  jailkeeper:
    name: Jailkeeper
    a: the Jailkeeper
    card: "You are the Jailkeeper. Whoever you jail for the night is safe, but cannot act. Reply: jail NAME."
    help: "The Jailkeeper locks a player up each night with jail NAME: they are safe from attack, and their own moves do nothing."
    deed: "{player} jailed {target}"
  vigilante:
    name: Vigilante
    a: the Vigilante
    card: "You are the Vigilante. Each night you may attack a player. Reply: kill NAME, or pass."
    help: "The Vigilante, a villager, may attack a player every night with kill NAME."
    prompt: "Will you attack anyone tonight? kill NAME, or pass."
    ask: "Kill {target}?"
    chosen: "You will attack {target} tonight."
    deed: "{player} went after {target}"
  witch:
    name: Witch
    a: the Witch
    card: "You are the Witch. At night, once each: heal NAME to shield anyone, poison NAME to kill."
    help: "The Witch has two potions, each for one night: heal NAME shields anyone from attack, the Witch too, and poison NAME kills. Say done to keep one for later."
    heal:
      prompt: "You can still shield someone, once: heal NAME, or pass."
      deed: "{player} healed {target}"
    poison:
      prompt: "You can still kill someone, once: poison NAME, or pass."
      deed: "{player} poisoned {target}"
  cupid:
    name: Cupid
    a: the Cupid
    card: "You are the Cupid. On night 1, make two lovers, who will die together. Reply: match NAME NAME."
    help: "The Cupid makes two lovers on the first night with match NAME NAME, and may be one of them. Lovers die together, and win if they are of different teams and the last two alive."
    deed: "{player} matched {target} with {second}"
  avenger:
    name: Avenger
    a: the Avenger
    card: "You are the Avenger. When you die, so does the one you aim at. At any time, reply: aim NAME."
    help: "The Avenger may aim NAME in secret at any time, and change it. When the Avenger dies, so does that player."
    ask: "Aim at {target}?"
    chosen: "You take aim at {target}."
    deed: "{player} took aim at {target}"
  harlot:
    name: Harlot
    a: the Harlot
    card: "You are the Harlot. Avoid attack with visit NAME, but you die if you visit a wolf or its victim."
    help: "The Harlot may spend the night elsewhere with visit NAME. Attacks on the Harlot then miss. But the Harlot dies if that player is a wolf, or is killed by the pack."
    deed: "{player} stayed with {target}"
  mason:
    name: Mason
    a: a Mason
    card: "You are a Mason. You know the other Masons, if there are any. All are of the village."
    help: "A Mason is a villager who knows the other Masons."
  mayor:
    name: Mayor
    a: the Mayor
    card: "You are the Mayor. By day you may show your card to all, and then have two votes. Reply: reveal."
    help: "The Mayor may say reveal by day. Everyone is shown the card, and the Mayor's vote counts twice from then on."
  prince:
    name: Prince
    a: the Prince
    card: "You are the Prince. The first time you are lynched, you are shown to all and live."
    help: "The Prince survives the first lynch, and is shown to all. Night follows."
  blessed:
    name: Blessed
    a: the Blessed
    card: "You are the Blessed. You survive the first attack at night that would kill you."
    help: "The Blessed survives the first attack at night that would be fatal, and is not told of it."
  cursed:
    name: Cursed
    a: the Cursed
    card: "You are the Cursed. You are of the village, but whoever inspects you sees a Werewolf."
    help: "The Cursed is a villager whom a Seer or a Cop takes for a Werewolf."
  lycan:
    name: Lycan
    a: the Lycan
    card: "You are the Lycan. You are of the village, but the pack's attack makes you a Werewolf."
    help: "The Lycan is a villager who becomes a Werewolf instead of dying of the pack's attack."
  wild_child:
    name: Wild Child
    a: the Wild Child
    card: "You are the Wild Child. If your idol dies, you become a Werewolf. On night 1, reply: choose NAME."
    help: "The Wild Child picks an idol on the first night with choose NAME, and is a villager until the idol dies, then a Werewolf."
    deed: "{player} chose {target} as an idol"
  hag:
    name: Hag
    a: the Hag
    card: "You are the Hag. You are a wolf: at night, kill NAME. You may also stop a player acting: block NAME."
    help: "The Hag is a wolf who may also stop one player's moves each night with block NAME."
    deed: "{player} blocked {target}"
  werekitten:
    name: Werekitten
    a: the Werekitten
    card: "You are the Werekitten. You are a wolf who seems a Villager. At night, reply: kill NAME."
    help: "The Werekitten is a wolf whom a Seer or a Cop takes for a Villager."
  minion:
    name: Minion
    a: the Minion
    card: "You are the Minion. You win with the wolves, who do not know you."
    help: "The Minion knows the wolves and wins with them, but is not a wolf. The wolves do not know who the Minion is."
  traitor:
    name: Traitor
    a: the Traitor
    card: "You are the Traitor. You win with the wolves, seem a Villager, and turn Werewolf when the last dies."
    help: "The Traitor knows the wolves and wins with them, but they do not know who the Traitor is. The Traitor looks like a Villager, and becomes a Werewolf when the last wolf dies."
  fool:
    name: Fool
    a: the Fool
    card: "You are the Fool. You win, alone, if you are lynched. Get yourself suspected."
    help: "The Fool wants to be lynched. If that happens the game ends, and the Fool alone wins."
  jester:
    name: Jester
    a: the Jester
    card: "You are the Jester. If you are lynched, you share the win of whoever wins."
    help: "The Jester wants to be lynched. The game goes on, and the Jester shares any win."
  drifter:
    name: Drifter
    a: the Drifter
    card: "You are the Drifter. If you live to the end, you share the win of whoever wins."
    help: "The Drifter has no side, and wins along with the winners if still alive at the end."
  serial_killer:
    name: Serial Killer
    a: the Serial Killer
    card: "You are the Serial Killer. Outlive all but one to win. The pack cannot kill you. Reply: kill NAME."
    help: "The Serial Killer may kill NAME each night, survives the pack's attacks, and wins when at most one other player is left. No team wins while the Serial Killer lives."
    prompt: "Whom will you attack tonight? kill NAME, or pass."
    ask: "Kill {target}?"
    chosen: "You will attack {target} tonight."
    deed: "{player} went after {target}"
  sibling:
    name: Sibling
    a: a Sibling
    card: "Your kin, and no wolf: {siblings}."
    help: "Siblings know each other, and are never wolves. They are not told each other's roles."
  alpha:
    name: Alpha
    a: the Alpha
    card: "As Alpha, your choice is the pack's."
    help: "The Alpha is a wolf who decides the victim, whatever the other wolves choose."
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
    card: "As Fighter, you take some killers with you."
    help: "The Fighter is a wolf whose killer dies too, if that is an Assassin, a Survivalist, a Warrior or a Silver Bullet."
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
