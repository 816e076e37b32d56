# A line that is left out here is the default theme's.
name: mafia
description: A rainy town with the mob in it.

aliases: {whack: kill, convict: vote, frisk: see, tail: investigate, pardon: save, raid: hunt, snoop: scry}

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

words:
  wolf: a mobster
  not_wolf: clean
  village: the town
  wolves: the mob
  abstain: no conviction

announced:
  table: "Welcome to town: {players} players, {wolves:mobster|mobsters}."
  deck: "Welcome to town: {players} players, dealt from a deck with {wolves:mobster|mobsters}."
  roles: "Also in the cards: {roles}."
  no_roles: "The rest are honest citizens."
  blind: "Working undercover: {blind:role|roles}."
  promised: "Word is, one of them is {promised}."
  secret: "The town's roles are off the record."
  out: "Left in the dealer's sleeve: {out:card|cards}."
dealt:
  pack: "Your family, who hear all else you say here: {pack}."
night_fell:
  actors:
    - "Night {night}. Rain on the streets, and a sedan with its lights off."
    - "Night {night}. The last bar stacks its chairs."
    - "Night {night}. Fog rolls in off the docks."
    - "Night {night}. Somewhere, a violin case clicks open."
  everyone:
    - "Night {night}. Curfew! Everyone, message me: use your ability, or say pass."
    - "Night {night}. Nobody sleeps until all have messaged me their move, or pass."
asked: "You sure? (yes/no)"
dropped: "Forget about it."
passed: "You lie low tonight."
pack_chose:
  victim: "{player} wants {target} whacked."
  nobody: "{player} wants a quiet night."
  so_far: "Round the table: {choices}."
voided: "{target} is out of the picture. Choose again."
dawned:
  deaths:
    - "Morning, and the newsboys are shouting murder."
    - "Dawn comes up on fresh chalk outlines."
    - "Sirens at sunrise. The coroner skips breakfast."
  quiet:
    - "Morning, and a slow news day: nobody has died."
    - "The milk is on the steps, and nobody has died."
    - "Dawn. The coroner sleeps in: nobody has died."
died:
  night:
    - "{player} is found dead."
    - "{player} turns up at the morgue."
    - "{player} has made the obituaries."
  unmasked: "{player} is exposed in a dawn raid, and dies in the shoot-out."
  lynched:
    - "{player} gets the chair."
    - "{player} gets the chair, and the lights dim all over town."
    - "{player} gets the chair, still asking for a lawyer."
  slain: "{player} drops dead on the courthouse steps."
  avenged: "{player} takes a parting bullet, and dies."
  backfired: "{player} is shot dead by the bailiffs."
  left: "{player} skips town, and is dead by the county line."
  absent: "{player} has been missing too long, and is declared dead."
  idle: "{player} has not talked for two days, and now never will."
  removed: "{player} is removed from the game, feet first."
  was_role: "Turns out they were {shown}."
  was_wolf: "They were a mobster."
  was_not_wolf: "They were clean."
vision:
  role: "The lab report is in: {target} is {role}."
  sibling: "{target} wears a Mason's ring."
scrying:
  seer: "Your source is certain: {target} is the Detective."
  not_seer: "Your source shrugs: {target} is not the Detective."
watch:
  role: "You caught {target} on the job: {target} is {role}."
  idle: "You tailed {target} all night, and saw them do nothing."
  pack_named: "The mob came calling, and you made one face: {wolf}."
  pack_unnamed: "The mob came calling, hats pulled too low for a face."
  assassin: "A vigilante struck there."
cold_trail: "The raid turns up nothing: {target} is clean."
day_began:
  call: "Day {day}, and court is in session. Alive: {alive}. Talk, then !vote NAME; it takes {needed:vote|votes}."
  peace: "If you think there is no mob, vote for !peace."
voted:
  player: "{player} points the finger at {choice}."
  abstain: "{player} takes the Fifth, and abstains."
  peace: "{player} votes for peace: case closed."
retracted: "{player} withdraws a vote."
verdict:
  guilty: "{player} is found guilty by {voters}."
  pause: "The warden is testing the chair."
no_lynch:
  abstained: "Most have abstained, and the case is dismissed: nobody is convicted today."
  undecided: "Court adjourns with no verdict: nobody is convicted today."
  saved: "The telephone rings: a pardon! The execution is off."
  already_dead: "The chair stays empty: someone got there first."
charged: "{player}, the Sheriff, draws on {target}!"
shot:
  fired: "{player} pulls a rifle and fires at {target}!"
  wounded: "{target} is clean, and is wounded: no vote or ability for the rest of the day."
claimed:
  role: "{player} swears to being {role}."
  no_role: "{player} takes the stand."
  reports: "Testimony: {reports}."
remarked:
  named_by_claim:
    - "<{player}> {target} got fingered as a mobster. Good enough for me."
    - "<{player}> You all heard the testimony on {target}."
    - "<{player}> We have a witness, and the witness says {target}."
  false_claim:
    - "<{player}> {target}'s story has more holes than a getaway car."
    - "<{player}> {target} lied under oath. Honest folk don't."
    - "<{player}> That claim is a three-dollar bill, {target}."
  shielded_wolf:
    - "<{player}> We had a mobster in the dock, and {target} went soft."
    - "<{player}> Read the record: {target} tried to get a mobster off."
    - "<{player}> {target} wouldn't convict that mobster. Who's paying?"
  hanged_innocent:
    - "<{player}> {target} was in a real hurry to fry an innocent."
    - "<{player}> We convicted one of our own, and {target} threw the switch."
    - "<{player}> I remember how you voted, {target}."
  by_elimination:
    - "<{player}> Everybody has an alibi but {target}."
    - "<{player}> Do the arithmetic. It comes out {target}."
  too_quiet:
    - "<{player}> {target} has clammed up."
    - "<{player}> Not a peep out of {target}. That's a professional."
    - "<{player}> Waiting for your lawyer, {target}?"
  hunch:
    - "<{player}> I got nothing but my gut, and it says {target}."
    - "<{player}> Nice suit, {target}. On your wages?"
    - "<{player}> Something about {target} smells like the docks."
    - "<{player}> Two bits says it's {target}."
  trust:
    - "<{player}> {target} is on the level."
    - "<{player}> {target}'s story checks out."
    - "<{player}> I'll vouch for {target}."
  denial:
    - "<{player}> I run a legitimate business, {target}."
    - "<{player}> This is a frame-up, {target}."
    - "<{player}> You got the wrong party, {target}. I'm clean."
  no_wolf:
    - "<{player}> There's no such thing as the mob."
    - "<{player}> No bodies, no racket. What if this town is clean?"
  wait:
    - "<{player}> One bad conviction and this town is finished. Let's sleep on it."
    - "<{player}> We've got one night to spare, and no mistakes. I'm abstaining."
ended:
  no_wolves: "The last mobster is on a slab. The town wins!"
  parity: "They own the judge, the jury and the mayor. The mob wins!"
  all_dead: "There is nobody left to call the undertaker. Nobody wins."
  true_peace: "The case is closed, and rightly: there never was a mob. The town wins!"
  false_peace: "The case is closed, and someone lights a cigar: there was a mobster. The mob wins!"
  too_few: "There never was a mob, and the town has convicted itself to death. Nobody wins."
  calm: "Five nights without a body, and the case goes cold. Nobody wins."
  winners: "The winners, and buying the drinks: {winners}."
  toll: "The morgue took {toll} in {days:day|days}."
unveiled:
  wolves: "The mob: {wolves}."
  special: "Names in the news: {special}."
  villagers: "Citizens: {villagers}."
  aside: "In the dealer's sleeve: {aside}."
recounted:
  attack: "Night {night}: the mob called on {victim}."
  no_attack: "Night {night}: no hit."
  dead: "In the morgue: {dead}."

refused:
  not_a_packmate: "{target} is family."
  not_your_sibling: "{target} is in your lodge."
  pack_must_kill: "In this game the mob must kill: whack NAME."
  no_peace: "The mob is surely in this town, so there is no vote for peace."

cannot:
  empty_claim: "Claim a role, and any findings: !claim detective NAME mobster NAME clean."

table:
  warning_day: "{time} until court adjourns. Cast your votes."
  warning_gallows: "{time} until they throw the switch."
  chat_wolves: "[family] <{name}> {text}"

status:
  gallows: "It is day {number}, and {name} is strapped in the chair."
  setup: "With {count} players, {ruleset} has {wolves:mobster|mobsters}."

stats:
  ruleset: "{name}, wins for town/mob/nobody by table size: {sizes}."

network:
  room_wolves: "The family's back room: /join {room} {key}"

help:
  overview: "Mafia: mobsters hide among you and kill by night; by day you convict a suspect. Lobby: !join, !fill, !start, !wait, !leave, !ruleset, !set, !notify. By day: !vote, !abstain, !retract, !votes, !claim, !claims. Any time: !role, !roles, !status, !time, !stats, !last. Abilities go to me in private. More: !help rules, or !help any command or role."
  rules: "Each player gets a secret card. Mobsters know each other and kill one player a night; some townsfolk have night abilities too. By day everyone talks, then votes to send one suspect to the chair. The town wins when no mobster is left, the mob when it equals the rest."
  vote: "!vote NAME, by day in the channel, votes to send that player to the chair. You may change it until the verdict."
  abstain: "!abstain votes to convict nobody. The day ends if more than half do."
  peace: "!peace votes that no mobster was dealt, in a game where that can be. If it carries, the game ends, won or lost."
  claim: "!claim states your role and findings in public, true or not: !claim detective NAME mobster NAME clean. Computer players listen to it."
  pass: "pass, at night in private, withdraws your choices and tells me not to wait for you. From a mobster it means: kill nobody."
