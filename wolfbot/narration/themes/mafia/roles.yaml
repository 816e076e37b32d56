roles:
  werewolf:
    name: Mobster
    a: a Mobster
    card: "You are a Mobster. At night, reply: whack NAME."
    help: "A Mobster picks a mark each night with whack NAME; the family must agree, or nobody dies. The mob wins once it equals the rest."
    prompt: "Who gets it tonight? whack NAME."
    ask: "Whack {target}?"
    chosen: "You have put out a contract on {target}."
    deed: "{player} wants {target} gone"
  villager:
    name: Citizen
    a: a Citizen
    card: "You are a Citizen. Find the mob: by day, !vote NAME."
    help: "A Citizen has no ability but wits and a seat on the jury. The town wins when the last mobster is dead."
  seer:
    name: Detective
    a: the Detective
    card: "You are the Detective. Each night you may learn one player's role. Reply: frisk NAME."
    help: "The Detective learns one player's role each night with frisk NAME. The lab reports at dawn, if the Detective still lives."
    prompt: "Whose pockets will you turn out tonight? frisk NAME."
    ask: "Frisk {target}?"
    chosen: "The lab will have {target} figured out by dawn."
    deed: "{player} frisked {target}"
  investigator:
    name: Private Eye
    a: the Private Eye
    card: "You are the Private Eye. Each night you may follow someone, to see if they act and who attacks them. Reply: tail NAME."
    help: "The Private Eye follows one player a night with tail NAME, and learns their role if they acted, and one mobster's name if the family called."
    prompt: "Whom will you follow tonight? tail NAME."
    ask: "Tail {target}?"
    chosen: "You turn up your collar and follow {target}."
    deed: "{player} tailed {target}"
  guardian:
    name: Bodyguard
    a: the Bodyguard
    card: "You are the Bodyguard. Each night you may protect another, but guarding a mobster kills you. Reply: guard NAME."
    help: "The Bodyguard protects another player each night with guard NAME, and dies if the client is a mobster."
    prompt: "Who is your client tonight? guard NAME."
    ask: "Take {target} as your client?"
    chosen: "Nobody gets to {target} tonight."
    deed: "{player} covered {target}"
  assassin:
    name: Vigilante
    a: the Vigilante
    card: "You are the Vigilante. Once, at night, you may kill; you die if the mob calls there too. Reply: kill NAME, or pass."
    help: "The Vigilante, on the town's side, may kill NAME on one night, and dies if the mob chose the same mark."
    prompt: "There is still one round in the revolver: kill NAME, or pass."
    ask: "Spend your one round on {target}?"
    chosen: "You will pay {target} a visit tonight."
    deed: "{player} went gunning for {target}"
  warrior:
    name: Sheriff
    a: the Sheriff
    card: "You are the Sheriff. Once, by day from day 2, you may kill in the open. Reply: kill NAME."
    help: "The Sheriff, on the town's side, may kill NAME once, at any moment of a day from day 2, and is named for it."
    ask: "Gun {target} down, in open court?"
  angel:
    name: Governor
    a: the Governor
    card: "You are the Governor. Once, in the pause after a verdict, you may call off the execution. Reply: pardon."
    help: "The Governor may call off one execution with pardon, in the pause after the verdict. Nobody learns who made the call."
    prompt: "One phone call would stop this: pardon."
    ask: "Call off the execution?"
    chosen: "You reach for the telephone."
  survivalist:
    name: Veteran
    a: the Veteran
    card: "You are the Veteran. On one night you may sit up armed, and kill whoever attacks you. Reply: awake, or pass."
    help: "The Veteran may stay awake on one night. An attack then fails and the attacker dies, unless that is a lone Godfather."
    prompt: "Do you sit up with the shotgun tonight? awake, or pass."
    ask: "Spend your one night on watch?"
    chosen: "You put out the light and load both barrels."
    deed: "{player} sat up with a shotgun"
  silver_bullet:
    name: Sharpshooter
    a: the Sharpshooter
    card: "You are the Sharpshooter. Once, by day, you may shoot: a mobster dies, but if you hit anyone else, you do. Reply: shoot NAME."
    help: "The Sharpshooter may shoot NAME once, by day. A mobster dies; anyone else is wounded for the day, and the shooter dies."
    ask: "Take your one shot at {target}?"
  doctor:
    name: Surgeon
    a: the Surgeon
    card: "You are the Surgeon. Each night you may protect anyone, yourself too. Reply: guard NAME."
    help: "The Surgeon protects anyone each night with guard NAME, even the Surgeon, and at no risk."
    prompt: "Who gets a house call tonight? guard NAME."
    ask: "Stand by for {target}?"
    chosen: "Your bag is ready for {target}."
    deed: "{player} stood by for {target}"
  hunter:
    name: Fed
    a: the Fed
    card: "You are the Fed. Each night you may raid one player; a mobster is killed at dawn. Reply: raid NAME."
    help: "The Fed raids one player each night with raid NAME. A mobster is exposed and killed at dawn."
    prompt: "Whose name goes on the warrant? raid NAME."
    ask: "Raid {target}?"
    chosen: "You will kick in {target}'s door at dawn."
    deed: "{player} raided {target}"
  cop:
    name: Beat Cop
    a: the Beat Cop
    card: "You are the Beat Cop. Each night you may learn if a player is in the mob. Reply: check NAME."
    help: "The Beat Cop learns each night, with check NAME, whether that player has a mobster's record."
  apprentice:
    name: Rookie
    a: the Rookie
    card: "You are the Rookie. When a Detective dies, you get the badge."
    help: "The Rookie has no ability until a Detective dies, and then becomes one."
  tracker:
    name: Cabbie
    a: the Cabbie
    card: "You are the Cabbie. Each night you may learn whom a player visits. Reply: track NAME."
    help: "The Cabbie learns each night, with track NAME, whom that player called on."
  lookout:
    name: Doorman
    a: the Doorman
    card: "You are the Doorman. Each night you may learn who visits a player. Reply: watch NAME."
    help: "The Doorman learns each night, with watch NAME, who else called on that player."
  bodyguard:
    name: Fall Guy
    a: the Fall Guy
    card: "You are the Fall Guy. If the one you guard is attacked, you die instead. Reply: guard NAME."
    help: "The Fall Guy picks a player each night with guard NAME, and takes any bullet meant for them."
  roleblocker:
    name: Bartender
    a: the Bartender
    card: "You are the Bartender. Each night you may keep a player from acting. Reply: block NAME."
    help: "The Bartender keeps one player drinking all night with block NAME. If that is the mobster sent on the hit, there is none."
  jailkeeper:
    name: Warden
    a: the Warden
    card: "You are the Warden. Whoever you jail for the night is safe, but cannot act. Reply: jail NAME."
    help: "The Warden holds a player overnight with jail NAME: they are safe from attack, and their own moves do nothing."
  vigilante:
    name: Gunslinger
    a: the Gunslinger
    card: "You are the Gunslinger. Each night you may attack a player. Reply: kill NAME, or pass."
    help: "The Gunslinger, on the town's side, may attack a player every night with kill NAME."
  witch:
    name: Chemist
    a: the Chemist
    card: "You are the Chemist. At night, once each: heal NAME to shield anyone, poison NAME to kill."
    help: "The Chemist has two vials, each for one night: heal NAME shields anyone, the Chemist too, and poison NAME kills. Say done to keep one for later."
  cupid:
    name: Crooner
    a: the Crooner
    card: "You are the Crooner. On night 1, make two lovers, who will die together. Reply: match NAME NAME."
    help: "The Crooner makes two lovers on the first night with match NAME NAME, and may be one of them. Lovers die together, and win if they are on different sides and the last two alive."
  avenger:
    name: Widow
    a: the Widow
    card: "You are the Widow. When you die, so does the one you aim at. At any time, reply: aim NAME."
    help: "The Widow may aim NAME in secret at any time, and change it. When the Widow dies, so does that player."
  harlot:
    name: Lounge Singer
    a: the Lounge Singer
    card: "You are the Lounge Singer. Out at night you are safe, unless your host is a mobster or is hit. Reply: visit NAME."
    help: "The Lounge Singer may spend the night elsewhere with visit NAME. Attacks then miss, but a host who is a mobster, or whom the mob kills, is fatal."
  mason:
    name: Teamster
    a: a Teamster
    card: "You are a Teamster. You know the other Teamsters, if there are any. All are clean."
    help: "A Teamster is on the town's side, and knows the other Teamsters."
  mayor:
    name: Foreman
    a: the Foreman
    card: "You are the Foreman. By day you may show your card to all, and then have two votes. Reply: reveal."
    help: "The Foreman may say reveal by day. Everyone is shown the card, and the Foreman's vote counts twice from then on."
  prince:
    name: Diplomat
    a: the Diplomat
    card: "You are the Diplomat. The first time you are convicted, you are shown to all and walk free."
    help: "The Diplomat survives the first conviction, and is shown to all. Night follows."
  blessed:
    name: Tough
    a: the Tough
    card: "You are the Tough. You survive the first attack at night that would kill you."
    help: "The Tough wears a vest that stops one attack at night, and is not told of it."
  cursed:
    name: Ex-Con
    a: the Ex-Con
    card: "You are the Ex-Con. You are clean, but whoever looks you up finds a Mobster."
    help: "The Ex-Con is on the town's side, but a Detective or a Beat Cop finds a Mobster."
  lycan:
    name: Prospect
    a: the Prospect
    card: "You are the Prospect. You are clean, but if the mob calls on you, you join it."
    help: "The Prospect is on the town's side, and becomes a Mobster instead of dying in the mob's hit."
  wild_child:
    name: Street Kid
    a: the Street Kid
    card: "You are the Street Kid. If your idol dies, you become a Mobster. On night 1, reply: choose NAME."
    help: "The Street Kid picks an idol on the first night with choose NAME, and is clean until the idol dies, then a Mobster."
  hag:
    name: Fixer
    a: the Fixer
    card: "You are the Fixer. You are in the mob: at night, whack NAME. You may also stop a player acting: block NAME."
    help: "The Fixer is a mobster who may also stop one player's moves each night with block NAME."
  werekitten:
    name: Baby Face
    a: the Baby Face
    card: "You are the Baby Face. You are a mobster who passes for a Citizen. At night, reply: whack NAME."
    help: "The Baby Face is a mobster whom a Detective or a Beat Cop takes for a Citizen."
  minion:
    name: Shyster
    a: the Shyster
    card: "You are the Shyster. You win with the mob, who do not know you."
    help: "The Shyster knows the mobsters and wins with them, but is not family, and they do not know the Shyster."
  traitor:
    name: Heir
    a: the Heir
    card: "You are the Heir. You win with the mob, pass for a Citizen, and take over when the last of them dies."
    help: "The Heir knows the mobsters and wins with them, passes for a Citizen, and becomes a Mobster when they are all dead."
  fool:
    name: Martyr
    a: the Martyr
    card: "You are the Martyr. You win, alone, if you get the chair. Get yourself suspected."
    help: "The Martyr wants the chair. If that happens the game ends, and the Martyr alone wins."
  jester:
    name: Crank
    a: the Crank
    card: "You are the Crank. If you get the chair, you share the win of whoever wins."
    help: "The Crank wants the chair. The game goes on, and the Crank shares any win."
  drifter:
    name: Grifter
    a: the Grifter
    card: "You are the Grifter. If you live to the end, you share the win of whoever wins."
    help: "The Grifter has no side, and shares any win by living to see it, at a profit."
  serial_killer:
    name: Strangler
    a: the Strangler
    card: "You are the Strangler. Outlive all but one to win. The mob's hit cannot kill you. Reply: kill NAME."
    help: "The Strangler may kill NAME each night, survives the mob's hits, and wins by outliving all but one. No side wins while the Strangler lives."
  sibling:
    name: Mason
    a: a Mason
    card: "In your lodge, and clean: {siblings}."
    help: "Masons know each other, and that they are no mobsters, but not each other's roles."
  alpha:
    name: Godfather
    a: the Godfather
    card: "As Godfather, your word is the family's."
    help: "The Godfather is a mobster whose choice of mark is the family's, whatever the others say."
  wizard:
    name: Consigliere
    a: the Consigliere
    card: "As Consigliere, also snoop NAME to find the Detective."
    help: "The Consigliere is a mobster who may also snoop NAME each night, to learn whether that is the Detective."
    prompt: "Look for the Detective: snoop NAME."
    ask: "Ask around about {target}?"
    chosen: "By dawn you will know if {target} is the Detective."
    deed: "{player} asked around about {target}"
  fighter:
    name: Enforcer
    a: the Enforcer
    card: "As Enforcer, you take some killers with you."
    help: "The Enforcer is a mobster whose killer dies too, if that is a Vigilante, a Veteran, a Sheriff or a Sharpshooter."
  unseen:
    name: Front Man
    a: the Front Man
    card: "As Front Man, you fool the Detective once."
    help: "The Front Man is a mobster who looks like a Citizen on the first night that a Detective checks."
  stealthy:
    name: Wheelman
    a: the Wheelman
    card: "As Wheelman, you shake the Private Eye once."
    help: "The Wheelman is a mobster who gets away on the first night that a Private Eye would have seen them."
