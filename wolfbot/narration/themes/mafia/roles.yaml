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
    card: "As Enforcer, you take your killer with you."
    help: "The Enforcer is a mobster whose killer dies too. An execution or a Fed's raid costs nobody."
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
