# These lines must be true of every mode that names `lykos` in its `words`, unless its own file
# beside this one replaces them. A `say` is its own English line.
roles:
  seer:
    name: Seer
    a: the Seer
    does: "Each night, reply: see NAME. You learn at once what that player seems to be."
    more: "Most wolves seem a Wolf, as do the cursed. Roles that help the village mostly show as they are, and many others seem plain."
  oracle:
    name: Oracle
    a: the Oracle
    does: "Each night, reply: see NAME. You learn at once whether that player seems a wolf."
    more: "The cursed seem wolves too, and a Werekitten or a Traitor does not."
  augur:
    name: Augur
    a: the Augur
    does: "Each night, reply: see NAME. You see their aura at once: blue for the village, red for its enemies' teams, grey for a loner."
    more: "A curse does not fool you, and an Amnesiac has the aura of the role to come."
  detective:
    name: Detective
    a: the Detective
    does: "Once each day, reply: id NAME, to learn that player's true role. Each time, the wolves may find out who you are."
    more: "The risk is 40%."
  investigator:
    name: Investigator
    a: the Investigator
    does: "Once each day, reply: id NAME NAME, to learn whether those two are on the same side."
    more: "All loners count as one side, and so do lovers."
  prophet:
    name: Prophet
    a: the Prophet
    does: "Each night, reply: pray ROLE. You are shown about a third of the living, one of whom has that role, or told that nobody alive has it."
    more: "An Amnesiac counts as the role to come."
  mystic:
    name: Mystic
    a: the Mystic
    does: "Each night you are told how many of the village's enemies are alive."
    more: "That counts the wolves' and the vampires' sides, and apart from them any loners who can steal the win."
  insomniac:
    name: Insomniac
    a: the Insomniac
    does: "Each morning you are told which of your two living neighbours have a role that is up at night."
    more: "It does not matter whether they used it."
  harlot:
    name: Harlot
    a: the Harlot
    does: "At night you may sleep at another house: visit NAME. The pack then misses you at home, but gets you if it attacks your host, or if your host is a wolf."
    more: "Your host is told who came. If someone visits you first, you must stay in. Other attackers find you anywhere."
  guardian_angel:
    name: Guardian Angel
    a: the Guardian Angel
    does: "Each night you may shield a player, yourself too, from one attack: guard NAME. Never the same one two nights running."
    more: "The choice is final. The shield lasts until the next nightfall, unless you die first. Beware of a Fallen Angel."
  bodyguard:
    name: Bodyguard
    a: the Bodyguard
    does: "Each night you may guard another player: guard NAME. If they are attacked and nothing else shields them, you die in their place."
    more: "The choice is final, and holds until the next nightfall."
  hunter:
    name: Hunter
    a: the Hunter
    does: "On one night of the game you may attack a player. Reply: kill NAME, or pass."
  vigilante:
    name: Vigilante
    a: the Vigilante
    does: "Each night you may attack a player: kill NAME, or pass. You die too, unless that is a wolf, a Vampire or a loner who can steal the win."
    more: "A wrong choice kills you even if your target lives. The wolves' allies, such as a Traitor, are a wrong choice."
  shaman:
    name: Shaman
    a: the Shaman
    does: "Each night you get a totem, and must give it to someone, yourself if you like: give NAME."
    more: "You are told what it does. The same player cannot have it two nights running, and if you do not choose, chance does. Everyone hears who has a totem, but not which."
  matchmaker:
    name: Matchmaker
    a: the Matchmaker
    does: "On your first night, make two lovers, who will die together: match NAME NAME. You may be one of them."
    more: "If you do not choose, chance does. A living lover also wins if the other does, and lovers can form chains."
  doctor:
    name: Doctor
    a: the Doctor
    does: "By day you may make a player, yourself too, safe from disease and from being turned by the pack's attack: immunize NAME. Your doses are few."
    more: "You have one dose at a table of up to 7, two up to 14, three up to 22, and four beyond. An immune player dies of the attack instead."
  priest:
    name: Priest
    a: the Priest
    does: "By day you may, once, bless NAME, who then survives one attack a night. You may also consecrate NAME, a dead player, whose ghost then rests tonight; that costs you the day's vote."
  village_drunk:
    name: Village Drunk
    a: the Village Drunk
    does: "You have no ability, only a thirst and a vote."
    more: "With a gun you aim worse, but may get more bullets. As an Assassin you get a target at random."
  mad_scientist:
    name: Mad Scientist
    a: the Mad Scientist
    does: "You are of the village, but seem a wolf. When you die, you attack your nearest living neighbour on each side."
    more: "A shield can save them."
  lycan:
    name: Lycan
    a: the Lycan
    does: "You are of the village, but the pack's attack makes you a Wolf instead of killing you."
    more: "Everyone hears that there is a new wolf. If a Doctor has made you immune, you die like anyone else."
  wild_child:
    name: Wild Child
    a: the Wild Child
    does: "On your first night, pick an idol: choose NAME. You are of the village until your idol is killed, and then become a Wolf."
    more: "If you do not choose, chance does. Even as a Wolf you seem a Wild Child, to a Seer and in death."
  clone:
    name: Clone
    a: the Clone
    does: "On your first night, reply: clone NAME. When that player is killed, you take over their role. Until then you are of the village."
    more: "If you do not choose, chance does."
  amnesiac:
    name: Amnesiac
    a: the Amnesiac
    does: "You are told that you have a plain role. On night 3 you remember your real one, which may be on any side."
    more: "A Revealing Totem that saves you makes you remember at once."
  time_lord:
    name: Time Lord
    a: the Time Lord
    does: "You are told that you have a plain role. Once you are killed, days last a minute and nights half of one."
  vengeful_ghost:
    name: Vengeful Ghost
    a: the Vengeful Ghost
    does: "You are told that you have a plain role. Once dead, you attack the side that killed you each night, with kill NAME, and win if it loses."
    more: "You do not win if a loner steals the win. Any bullet that hits you kills you."
  blessed_villager:
    name: Blessed Villager
    a: the Blessed Villager
    does: "From each nightfall to the next, you survive one attack."
    more: "A Fallen Angel lets the wolves through."
  cursed_villager:
    name: Cursed Villager
    a: the Cursed Villager
    does: "A Seer or an Oracle takes you for a wolf."
    more: "You have this on top of your role, and are not told unless you are in the wolves' chat. The wolves know who is cursed."
  gunner:
    name: Gunner
    a: the Gunner
    does: "You have a gun. By day, in front of everyone: shoot NAME. A hit kills most wolves, and kills or wounds anyone else. The gun may miss, or burst. Say role to count your bullets."
    more: "A wound costs the day's vote. If the pack kills you while you have a bullet, you may shoot a wolf, or lose the gun to one."
  sharpshooter:
    name: Sharpshooter
    a: the Sharpshooter
    does: "You have a gun. By day, in front of everyone: shoot NAME. If you are sober, almost nobody survives that. Say role to count your bullets."
    more: "A Werekitten is never hit, and a Tough Wolf or a Succubus is only wounded. If the pack kills you while you have a bullet, you may shoot a wolf, or lose the gun to one."
  mayor:
    name: Mayor
    a: the Mayor
    does: "You survive your first lynch, and everyone learns that you are the Mayor."
    more: "You have this on top of your role, and are not told."
  assassin:
    name: Assassin
    a: the Assassin
    does: "When you die, you attack your target. On a night when you have none alive, reply: target NAME."
    more: "The choice holds for as long as that player lives. If you do not choose, or are the Village Drunk, chance does."
  wolf:
    name: Wolf
    a: a Wolf
    does: "At night, choose a victim with the pack: kill NAME."
    more: "The player named most often is attacked. The wolves know who is cursed."
    kill:
      prompt: "Choose tonight's victim: kill NAME."
      prompt_two: "Choose tonight's two victims: kill NAME NAME."
      ask: "Kill {targets}?"
      chosen: "You have chosen {targets}."
      deed: "{player} wants {targets}"
  werecrow:
    name: Werecrow
    a: the Werecrow
    does: "You are a wolf: at night, kill NAME. You may also observe NAME, to learn at dawn whether that player's role is up at night."
  werekitten:
    name: Werekitten
    a: the Werekitten
    does: "You are a wolf: at night, kill NAME. You seem harmless to a Seer or an Oracle, and every bullet misses you."
  tough_wolf:
    name: Tough Wolf
    a: the Tough Wolf
    does: "You are a wolf: at night, kill NAME. You survive your first lynch, which shows everyone your role, and bullets only wound you."
  alpha_wolf:
    name: Alpha Wolf
    a: the Alpha Wolf
    does: "You are a wolf: at night, kill NAME. On a night after a wolf has died you may also bite NAME, to make that player a wolf. That works once."
    more: "If the bite does not turn them, you keep it. An immune player dies of it."
  wolf_cub:
    name: Wolf Cub
    a: the Wolf Cub
    does: "You are a wolf, but too young to kill. If you are killed, the pack takes two victims on its next night. If no wolf is left to kill, you grow up."
  wolf_shaman:
    name: Wolf Shaman
    a: the Wolf Shaman
    does: "You are a wolf: at night, kill NAME. Each night you also get a totem, and must give it to someone: give NAME."
    more: "You are told what it does, and may keep it. The same player cannot have it two nights running, and if you do not choose, chance does."
  wolf_mystic:
    name: Wolf Mystic
    a: the Wolf Mystic
    does: "You are a wolf: at night, kill NAME. Each night you are told how many players with a role that helps the village are alive."
    more: "You also get a count of any vampires' side, and of any loners who can steal the win."
  wolf_gunner:
    name: Wolf Gunner
    a: the Wolf Gunner
    does: "You are a wolf: at night, kill NAME. You also have a gun. By day, in front of everyone: shoot NAME. Say role to count your bullets."
    more: "Your shot never hits anyone in the wolves' chat."
  fallen_angel:
    name: Fallen Angel
    a: the Fallen Angel
    does: "You are a wolf: at night, kill NAME. While you live, no shield stops the pack."
    more: "A Bodyguard who is in the way dies too, and a Guardian Angel does half of the time."
  doomsayer:
    name: Doomsayer
    a: the Doomsayer
    does: "You are a wolf: at night, kill NAME. You may also see NAME, to bring a random fate on that player, and learn which."
    more: "Never the same player two nights running."
    see:
      prompt: "Whose doom will you foresee? see NAME."
      ask: "Foresee a doom for {target}?"
      chosen: "You look into the future of {target}."
      deed: "{player} foresaw a doom for {target}"
  traitor:
    name: Traitor
    a: the Traitor
    does: "You win with the wolves and share their chat, but cannot kill. You seem harmless, even in death. When no wolf is left, you become one."
    more: "Everyone hears that there is a new wolf. You count towards the wolves' numbers."
  hag:
    name: Hag
    a: the Hag
    does: "You win with the wolves and share their chat, but cannot kill. At night, hex NAME: that player is silenced through the next day and night."
    more: "A silenced player can talk and vote, but use hardly any ability. The choice is final, and never the same two nights running. You count towards the wolves' numbers."
  sorcerer:
    name: Sorcerer
    a: the Sorcerer
    does: "You win with the wolves and share their chat, but cannot kill. At night, observe NAME: if their role finds things out, you learn it at once."
    more: "You count towards the wolves' numbers."
  warlock:
    name: Warlock
    a: the Warlock
    does: "You win with the wolves and share their chat, but cannot kill. At night you may curse NAME, who from the morning on seems a wolf."
    more: "The curse is lost if you die that night. You count towards the wolves' numbers."
  cult_leader:
    name: Cult Leader
    a: the Cult Leader
    does: "You win with the wolves and share their chat, but cannot kill, and do not count towards their numbers."
  cultist:
    name: Cultist
    a: a Cultist
    does: "You win with the wolves. You do not know them, they do not know you, and you have no ability."
    more: "You do not count towards their numbers."
  minion:
    name: Minion
    a: the Minion
    does: "You win with the wolves, and know who they are. They do not know you."
    more: "They are told only how many Minions there are. You do not count towards their numbers."
  vampire:
    name: Vampire
    a: a Vampire
    does: "You win with the vampires. Each night, reply: bite NAME. A first bite costs its victim the next day's vote, and a second kills."
    more: "Vampires share a chat, and each bites a different player."
  thrall:
    name: Thrall
    a: a Thrall
    does: "You win with the vampires. You do not know them, they do not know you, and you have no ability."
    more: "You do not count towards their numbers."
  fool:
    name: Fool
    a: the Fool
    does: "You are on nobody's side. If you are lynched, the game ends and you win. Get yourself suspected."
  jester:
    name: Jester
    a: the Jester
    does: "You are on nobody's side. You win if you are lynched, and the game goes on."
  crazed_shaman:
    name: Crazed Shaman
    a: the Crazed Shaman
    does: "You have no side, and no goal but mischief. Each night you must give someone a totem, without knowing which: give NAME."
    more: "You may keep it. The same player cannot have it two nights running, and if you do not choose, chance does."
  master_of_teleportation:
    name: Master of Teleportation
    a: the Master of Teleportation
    does: "You have no side, and no goal but mischief. Each night, make two players change seats, and so neighbours: choose NAME NAME."
    more: "You may be one of them."
    choose:
      prompt: "Which two will change seats? choose NAME NAME."
      ask: "Make {targets} change seats?"
      chosen: "{targets} will change seats."
      deed: "{player} made {targets} change seats"
  turncoat:
    name: Turncoat
    a: the Turncoat
    does: "You win with the side that you chose last. At night, reply: side TEAM, such as side village or side wolves. Never on two nights running."
    more: "If you never choose, you lose."
  dullahan:
    name: Dullahan
    a: the Dullahan
    does: "You win if everyone on your secret list is dead at the end. Each night you may attack one of them: kill NAME."
    more: "When you die, you attack one of them at random."
  monster:
    name: Monster
    a: the Monster
    does: "If you are alive when the village, the wolves or the vampires would win, you win instead. You seem a wolf, and survive one attack a night by a wolf or a Vampire."
    more: "A Fallen Angel lets the wolves through."
  demoniac:
    name: Demoniac
    a: the Demoniac
    does: "You are on nobody's side. If you are alive when no wolf or Vampire is left to kill, you win instead of the village."
  piper:
    name: Piper
    a: the Piper
    does: "You win once every other living player is charmed. Each night, charm one or two: charm NAME, or charm NAME NAME."
    more: "The charmed are told who else is."
  succubus:
    name: Succubus
    a: the Succubus
    does: "Each night you may entrance a player by staying with them: visit NAME. You win by day, once all others who can vote are entranced. You seem a wolf."
    more: "The entranced win only with you. A wolf is a safe host, but an attack by the pack on your host's house hits you too. Bullets only wound you."
  death_totem:
    name: Death Totem
    a: the Death Totem
    does: "Its giver attacks whoever gets it, that same night."
  protection_totem:
    name: Protection Totem
    a: the Protection Totem
    does: "Whoever gets it survives one attack, that night or the next day."
  silence_totem:
    name: Silence Totem
    a: the Silence Totem
    does: "Whoever gets it can use hardly any ability through the next day and night."
  revealing_totem:
    name: Revealing Totem
    a: the Revealing Totem
    does: "If whoever gets it is lynched the next day, they live, and everyone learns their role."
  desperation_totem:
    name: Desperation Totem
    a: the Desperation Totem
    does: "If whoever gets it is lynched the next day, the last to vote for them is attacked."
  impatience_totem:
    name: Impatience Totem
    a: the Impatience Totem
    does: "The next day, whoever gets it counts as voting for every other player who has a vote against them."
  pacifism_totem:
    name: Pacifism Totem
    a: the Pacifism Totem
    does: "The next day, whoever gets it counts as abstaining, whatever they type."
  influence_totem:
    name: Influence Totem
    a: the Influence Totem
    does: "The next day, the vote of whoever gets it counts twice, in secret."
  narcolepsy_totem:
    name: Narcolepsy Totem
    a: the Narcolepsy Totem
    does: "Whoever gets it sleeps through the next day, and has no vote."
  exchange_totem:
    name: Exchange Totem
    a: the Exchange Totem
    does: "In the next day and night, the first player to use an ability on whoever gets it swaps roles with them instead."
  lycanthropy_totem:
    name: Lycanthropy Totem
    a: the Lycanthropy Totem
    does: "If the pack attacks whoever gets it on the next night, they become a wolf instead of dying."
  luck_totem:
    name: Luck Totem
    a: the Luck Totem
    does: "In the next day and night, an ability aimed at whoever gets it lands on one of their neighbours."
  pestilence_totem:
    name: Pestilence Totem
    a: the Pestilence Totem
    does: "If the pack kills whoever gets it on the next night, it gets no victim on the night after."
  retribution_totem:
    name: Retribution Totem
    a: the Retribution Totem
    does: "If whoever gets it is killed that night or the next day, other than by a lynch, the killer is attacked."
  misdirection_totem:
    name: Misdirection Totem
    a: the Misdirection Totem
    does: "In the next day and night, whoever gets it misses: their abilities land on a neighbour of the target."
  deceit_totem:
    name: Deceit Totem
    a: the Deceit Totem
    does: "In the next day and night, a Seer or an Oracle who has it, or looks at whoever has it, is shown the opposite. Two cancel out."
  doomed:
    name: Doom
    a: a deadly attack tonight
    does: "Whoever has it is attacked that same night."
  sickened:
    name: Sickness
    a: a sickness
    does: "Whoever has it has no vote the next day, and can use hardly any ability until the dawn after."
    more: "If the pack kills them in that time, it gets no victim on the night after."
  drained:
    name: Drained
    a: drained
    does: "A Vampire has drunk your blood. Another bite will kill you."
  entranced:
    name: Entranced
    a: entranced
    does: "A Succubus has entranced you. You now win with her, and not with your own side."
  immunized:
    name: Immune
    a: immune
    does: "A Doctor has made you immune: you can catch no disease, and the pack's attack cannot turn you."
  sidelined:
    name: No Vote
    a: without a vote
    does: "You have no vote for the rest of the day."
  totem_bearer:
    name: Totem Bearer
    a: the bearer of a totem
    does: "In the morning everyone hears that you have a totem, but not which."
  stolen_gun:
    name: Stolen Gun
    a: a stolen gun
    does: "You have taken your victim's gun, with one bullet. By day, in front of everyone: shoot NAME."
  hunting_wolves:
    name: Haunting the Wolves
    a: a ghost who haunts the wolves
    does: "You are a Vengeful Ghost, and the wolves killed you. Each night, attack one of their side: kill NAME. You win if they lose, unless a loner steals the win."
    kill:
      prompt: "Whom will you haunt tonight? kill NAME."
  hunting_vampires:
    name: Haunting the Vampires
    a: a ghost who haunts the vampires
    does: "You are a Vengeful Ghost, and the vampires killed you. Each night, attack one of their side: kill NAME. You win if they lose, unless a loner steals the win."
    kill:
      prompt: "Whom will you haunt tonight? kill NAME."
  hunting_village:
    name: Haunting the Village
    a: a ghost who haunts the village
    does: "You are a Vengeful Ghost, and blame the village. Each night, attack someone of the village, or a loner: kill NAME. You win if the village loses, unless a loner steals the win."
    kill:
      prompt: "Whom will you haunt tonight? kill NAME."
  unarmed:
    name: No Weapon
    a: no weapon
    does: "It is a blank among the weapons that are dealt, and does nothing."
  moonstruck:
    name: Lycanthropy
    a: lycanthropy tomorrow night
    does: "If the pack attacks whoever has it on the next night, they become a wolf instead of dying."

verbs:
  see:
    prompt: "Whom will you look into? see NAME."
    ask: "Look into {target}?"
    chosen: "You look into {target}."
    deed: "{player} looked into {target}"
  id:
    prompt: "You may investigate: id NAME."
    prompt_two: "You may compare two players: id NAME NAME."
    ask: "Investigate {targets}?"
    chosen: "You investigate {targets}."
    deed: "{player} investigated {targets}"
  pray:
    prompt: "Which role do you seek? pray ROLE."
    ask: "Seek {that}?"
    chosen: "You pray to be shown {that}."
    deed: "{player} prayed to be shown {that}"
  visit:
    prompt: "Where will you spend the night? visit NAME, or pass."
    ask: "Visit {target}?"
    chosen: "You go to {target} for the night."
    deed: "{player} visited {target}"
  guard:
    prompt: "Whom will you guard? guard NAME, or pass."
    ask: "Guard {target}?"
    chosen: "You stand guard over {target}."
    deed: "{player} guarded {target}"
  kill:
    prompt: "Will you attack anyone tonight? kill NAME, or pass."
    ask: "Attack {target}?"
    chosen: "You will attack {target} tonight."
    deed: "{player} went after {target}"
  give:
    prompt: "Who gets your totem? give NAME."
    ask: "Give the totem to {target}?"
    chosen: "Your totem goes to {target}."
    deed: "{player} gave {target} a totem"
  match:
    prompt: "Which two will be lovers? match NAME NAME."
    ask: "Make {targets} lovers?"
    chosen: "You bring {targets} together."
    deed: "{player} matched {target} with {second}"
  immunize:
    prompt: "You may give a dose: immunize NAME."
    ask: "Immunize {target}?"
    chosen: "You give {target} a dose."
    deed: "{player} immunized {target}"
  bless:
    prompt: "You may bless one player: bless NAME."
    ask: "Spend your blessing on {target}?"
    chosen: "You bless {target}."
    deed: "{player} blessed {target}"
  consecrate:
    prompt: "You may lay a ghost for a night: consecrate NAME."
    ask: "Give up your vote to consecrate {target}?"
    chosen: "You consecrate the grave of {target}."
    deed: "{player} consecrated the grave of {target}"
  choose:
    prompt: "Who will be your idol? choose NAME."
    ask: "Make {target} your idol?"
    chosen: "You choose {target} as your idol."
    deed: "{player} chose {target} as an idol"
  clone:
    prompt: "Whose role will you take when they die? clone NAME."
    ask: "Clone {target}?"
    chosen: "You choose {target} as your model."
    deed: "{player} chose to clone {target}"
  shoot:
    prompt: "You may fire: shoot NAME."
    ask: "Shoot at {target}, in front of everyone?"
    chosen: "You take aim at {target}."
    deed: "{player} shot at {target}"
  target:
    prompt: "Whom will you attack when you die? target NAME."
    ask: "Target {target}?"
    chosen: "Your target is {target}."
    deed: "{player} marked {target} as a target"
  observe:
    prompt: "Whom will you spy on? observe NAME."
    ask: "Spy on {target}?"
    chosen: "You spy on {target}."
    deed: "{player} spied on {target}"
  bite:
    prompt: "You may bite tonight: bite NAME."
    ask: "Bite {target}?"
    chosen: "You will bite {target} tonight."
    deed: "{player} bit {target}"
  hex:
    prompt: "Whom will you silence? hex NAME."
    ask: "Hex {target}?"
    chosen: "You put a hex on {target}."
    deed: "{player} hexed {target}"
  curse:
    prompt: "Who shall seem a wolf? curse NAME, or pass."
    ask: "Curse {target}?"
    chosen: "You lay a curse on {target}."
    deed: "{player} cursed {target}"
  side:
    prompt: "You may choose a side: side TEAM, or pass."
    ask: "Side with {that}?"
    chosen: "You side with {that}."
    deed: "{player} sided with {that}"
  charm:
    prompt: "Whom will you charm? charm NAME, or charm NAME NAME."
    ask: "Charm {targets}?"
    chosen: "You play for {targets}."
    deed: "{player} charmed {targets}"

teams:
  vampires: the vampires

told:
  foreseen: "You foresee this for {target}: {that}."

ended:
  fool: "That is just what the Fool wanted. Laughter from the gallows: the Fool wins!"
  monster: "The fight is over, and something else steps out of the dark. The Monster wins!"
  demoniac: "The last killer is dead, but a worse thing has moved in. The Demoniac wins!"
  piper: "Everyone dances to one tune. The Piper wins!"
  succubus: "Nobody is left who could say no. The Succubus wins!"
  vampires: "The vampires need hide no longer. The vampires win!"
  standoff: "The wolves are dead, and so is everyone who stood against them. Nobody wins."
  cult_outnumbered: "The cult has lost its hold. Victory goes to {team}!"
  one_chain: "All who are left are bound by love. The lovers win!"
