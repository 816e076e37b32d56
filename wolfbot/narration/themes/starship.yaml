# A line that is left out here is the default theme's.
name: starship
description: A ship far from home, with something aboard that wears the crew's faces.

aliases: {eject: vote, devour: kill, monitor: investigate, override: save, purge: hunt, probe: scry}

roles:
  werewolf:
    name: Mimic
    a: a Mimic
    card: "You are a Mimic. At night, reply: devour NAME."
    help: "A Mimic picks its prey each night with devour NAME; the brood must agree, or nobody dies. Mimics win once they equal the rest."
    prompt: "You are hungry: devour NAME."
    ask: "Devour {target}?"
    chosen: "You have the scent of {target}."
    deed: "{player} hungers for {target}"
  villager:
    name: Ensign
    a: an Ensign
    card: "You are an Ensign. Find the mimics: by day, !eject NAME."
    help: "An Ensign has no ability but wits and a vote. The crew wins when the last mimic is dead."
  seer:
    name: Biologist
    a: the Biologist
    card: "You are the Biologist. Each night you may learn one player's role. Reply: scan NAME."
    help: "The Biologist learns one player's role each night with scan NAME. The result comes at lights-up, if the Biologist still lives."
    prompt: "Whose sample will you run tonight? scan NAME."
    ask: "Scan {target}?"
    chosen: "The sequencer will have {target}'s result by morning."
    deed: "{player} scanned {target}"
  investigator:
    name: Sensor Tech
    a: the Sensor Tech
    card: "You are the Sensor Tech. Each night you may watch a cabin, to see if its owner acts and who attacks. Reply: monitor NAME."
    help: "The Sensor Tech watches one cabin a night with monitor NAME, and learns its owner's role if the owner acted, and one mimic's name if the brood came."
    prompt: "Whose cabin goes on screen tonight? monitor NAME."
    ask: "Monitor {target}?"
    chosen: "The camera swings round to {target}'s hatch."
    deed: "{player} monitored {target}"
  guardian:
    name: Marine
    a: the Marine
    card: "You are the Marine. Each night you may protect another, but guarding a mimic kills you. Reply: guard NAME."
    help: "The Marine protects another player each night with guard NAME, and dies if that player is a mimic."
    prompt: "Whose hatch will you hold tonight? guard NAME."
    ask: "Seal yourself in with {target}?"
    chosen: "You take up your post beside {target}."
    deed: "{player} stood sentry for {target}"
  assassin:
    name: Company Agent
    a: the Company Agent
    card: "You are the Company Agent. Once, at night, you may kill; you die if the brood comes there too. Reply: kill NAME, or pass."
    help: "The Company Agent, on the crew's side, may kill NAME on one night, and dies if the brood chose the same prey."
    prompt: "Your sealed orders allow one death: kill NAME, or pass."
    ask: "Use your one dose on {target}?"
    chosen: "You will slip into {target}'s cabin tonight."
    deed: "{player} took a needle to {target}"
  warrior:
    name: Security Chief
    a: the Security Chief
    card: "You are the Security Chief. Once, by day from day 2, you may kill in the open. Reply: kill NAME."
    help: "The Security Chief, on the crew's side, may kill NAME once, at any moment of a day from day 2, and is named for it."
    ask: "Execute {target}, in front of all hands?"
  angel:
    name: Captain
    a: the Captain
    card: "You are the Captain. Once, in the pause after a verdict, you may call off the ejection. Reply: override."
    help: "The Captain may call off one ejection with override, in the pause after the verdict. Nobody learns whose code it was."
    prompt: "Your code can stop the airlock: override."
    ask: "Override the airlock?"
    chosen: "Code accepted. The outer door will stay shut."
  survivalist:
    name: Engineer
    a: the Engineer
    card: "You are the Engineer. On one night you may stay up, and kill whoever attacks you. Reply: awake, or pass."
    help: "The Engineer may stay awake on one night. An attack then fails and the attacker dies, unless that is a lone Queen."
    prompt: "Is this the night for a double shift? awake, or pass."
    ask: "Take your one stimulant?"
    chosen: "You light the cutting torch and face the vent."
    deed: "{player} sat up with a cutting torch"
  silver_bullet:
    name: Gunner
    a: the Gunner
    card: "You are the Gunner. Once, by day, you may shoot: a mimic dies, but if you hit anyone else, you do. Reply: shoot NAME."
    help: "The Gunner may shoot NAME once, by day. A mimic dies; anyone else is wounded for the day, and the shooter dies."
    ask: "Fire your one plasma charge at {target}?"
  doctor:
    name: Medic
    a: the Medic
    card: "You are the Medic. Each night you may protect anyone, yourself too. Reply: guard NAME."
    help: "The Medic protects anyone each night with guard NAME, even the Medic, and at no risk."
    prompt: "Who gets the stasis pod tonight? guard NAME."
    ask: "Put {target} in stasis?"
    chosen: "The pod seals over {target}."
    deed: "{player} kept {target} in stasis"
  hunter:
    name: Exterminator
    a: the Exterminator
    card: "You are the Exterminator. Each night you may gas one cabin; only a mimic dies of it. Reply: purge NAME."
    help: "The Exterminator gasses one cabin each night with purge NAME. A mimic is unmasked and dead by morning; a human is unharmed."
    prompt: "Whose cabin will you gas tonight? purge NAME."
    ask: "Purge {target}'s cabin?"
    chosen: "You couple the canister to {target}'s air line."
    deed: "{player} gassed {target}'s cabin"
  sibling:
    name: Clone
    a: a Clone
    card: "From your own vat, and human: {siblings}."
    help: "Clones know each other, and that they are human, but not each other's roles."
  alpha:
    name: Queen
    a: the Queen
    card: "As Queen, your will is the brood's."
    help: "The Queen is a mimic whose choice of prey is the brood's, whatever the others say."
  wizard:
    name: Telepath
    a: the Telepath
    card: "As Telepath, also probe NAME to find the Biologist."
    help: "The Telepath is a mimic who may also probe NAME each night, to learn whether that is the Biologist."
    prompt: "Feel for the Biologist: probe NAME."
    ask: "Probe {target}'s mind?"
    chosen: "By morning you will know if {target} is the Biologist."
    deed: "{player} probed {target}'s dreams"
  fighter:
    name: Acidblood
    a: the Acidblood
    card: "As Acidblood, you take your killer with you."
    help: "The Acidblood is a mimic whose killer dies too. The airlock or an Exterminator costs nobody."
  unseen:
    name: Chameleon
    a: the Chameleon
    card: "As Chameleon, you fool the Biologist once."
    help: "The Chameleon is a mimic who reads as an Ensign on the first night that a Biologist scans it."
  stealthy:
    name: Crawler
    a: the Crawler
    card: "As Crawler, you slip the Sensor Tech once."
    help: "The Crawler is a mimic who keeps to the vents on the first night that a Sensor Tech would have seen it."

words:
  wolf: a mimic
  not_wolf: human
  village: the crew
  wolves: the mimics
  abstain: no ejection

announced:
  table: "Cryosleep ends. Life signs: {players}, including {wolves:mimic|mimics}."
  deck: "Cryosleep ends. Life signs: {players}, from a set of pods that held {wolves:mimic|mimics}."
  roles: "On the roster: {roles}."
  no_roles: "The rest are ensigns."
  blind: "Classified: {blind:role|roles}."
  promised: "The roster confirms {promised}."
  secret: "The crew's roles are classified."
  out: "Never opened: {out:pod|pods}."
dealt:
  pack: "Your brood, who hear all else you say here: {pack}."
night_fell:
  actors:
    - "Night {night}. The corridors dim to red, and something shifts in the vents."
    - "Night {night}. Hatches seal, one after another."
    - "Night {night}. The reactor hums. Deck four stops answering."
    - "Night {night}. The motion tracker pings once, then thinks better of it."
  everyone:
    - "Night {night}. All hands, message me: use your ability, or say pass."
    - "Night {night}. The lights stay down until all have messaged me their move, or pass."
asked: "Confirm? (yes/no)"
dropped: "Order cancelled."
passed: "You keep to your bunk tonight."
pack_chose:
  victim: "{player} would devour {target}."
  nobody: "{player} would fast tonight."
  so_far: "The brood's mind: {choices}."
voided: "Signal lost: {target} is gone. Choose again."
dawned:
  deaths:
    - "The lights come up, and the alarms with them."
    - "Morning roll call comes up short."
    - "Good morning. The ship is using less oxygen than yesterday."
  quiet:
    - "The lights come up, and nobody has died."
    - "Morning roll call: all present. Nobody has died."
    - "Good morning. Life signs are steady: nobody has died."
died:
  night:
    - "{player} is found dead."
    - "{player} is carried to the cold store, dead."
    - "{player}'s life signs are flat."
  unmasked: "{player} is found gassed, in a shape that was never human."
  lynched:
    - "{player} is ejected."
    - "{player} is ejected, and tumbles away among the stars."
    - "{player} is ejected, still hammering on the glass."
  slain: "{player} drops dead on the deck."
  avenged: "{player} is caught in a spray of acid, and dies."
  backfired: "{player}'s rifle overloads, and kills its owner."
  left: "{player} takes an escape pod, and dies in it."
  absent: "{player} has been out of contact too long, and dies."
  idle: "{player} has been silent on comms for two days, and dies."
  removed: "{player} is struck from the manifest, and dies."
  was_role: "Last scan: {shown}."
  was_wolf: "Last scan: a mimic."
  was_not_wolf: "Last scan: human."
vision:
  role: "Sequencing complete: {target} is {role}."
  sibling: "{target} has a Clone aboard."
scrying:
  seer: "A mind full of microscopes: {target} is the Biologist."
  not_seer: "Only dreams of home: {target} is not the Biologist."
watch:
  role: "The feed shows {target} at work in the night: {target} is {role}."
  idle: "The feed shows {target} doing nothing all night."
  pack_named: "The brood came to the cabin, and one face is in focus: {wolf}."
  pack_unnamed: "The brood came to the cabin, but every face is static."
  assassin: "A Company Agent struck there."
cold_trail: "The gas does nothing: {target} is human."
day_began:
  call: "Day {day}: all hands to the mess. Alive: {alive}. Talk, then !eject NAME; it takes {needed:vote|votes}."
  peace: "If you think no mimic is aboard, vote for !peace."
voted:
  player: "{player} votes to eject {choice}."
  abstain: "{player} logs an abstention."
  peace: "{player} votes for peace: stand down the alert."
retracted: "{player} belays a vote."
verdict:
  guilty: "{player} is marched to the airlock by {voters}."
  pause: "The pumps begin to cycle."
no_lynch:
  abstained: "Most have abstained: the airlock stays shut today."
  undecided: "The shift ends with no verdict: nobody is ejected today."
  saved: "Command override! The ejection is called off."
  already_dead: "The airlock stands down: there is nobody left to eject."
charged: "{player}, the Security Chief, levels a sidearm at {target}!"
shot:
  fired: "{player} fires a plasma charge at {target}!"
  wounded: "{target} bleeds red, is human, and is wounded: no vote or ability for the rest of the day."
claimed:
  role: "{player} reports in as {role}."
  no_role: "{player} files a report."
  reports: "Readings: {reports}."
remarked:
  named_by_claim:
    - "<{player}> The readings say {target} is a mimic. I trust readings."
    - "<{player}> You all heard the report on {target}."
    - "<{player}> We have a positive. Step away from {target}."
  false_claim:
    - "<{player}> {target}'s claim doesn't match the roster."
    - "<{player}> {target} faked that post. Why would a human?"
    - "<{player}> It has the voice right, but {target}'s story is wrong."
  shielded_wolf:
    - "<{player}> We had a mimic at the airlock, and {target} stalled."
    - "<{player}> Pull the log: {target} tried to keep a mimic aboard."
    - "<{player}> {target} wouldn't eject that thing. Family feeling?"
  hanged_innocent:
    - "<{player}> {target} was very quick to space a human."
    - "<{player}> We ejected one of our own, and {target} pressed the button."
    - "<{player}> Your votes are in the log, {target}."
  by_elimination:
    - "<{player}> Subtract everyone we've cleared. The remainder is {target}."
    - "<{player}> I ran it twice. It can only be {target}."
  too_quiet:
    - "<{player}> Nothing but static from {target}."
    - "<{player}> {target} is very quiet. Still learning the language?"
    - "<{player}> Comms check, {target}. Say something."
  hunch:
    - "<{player}> Has anyone seen {target} blink?"
    - "<{player}> No data yet. My guess is {target}."
    - "<{player}> The ship's cat won't go near {target}."
    - "<{player}> Was {target} always left-handed?"
  trust:
    - "<{player}> {target} reads human to me."
    - "<{player}> {target}'s report checks out."
    - "<{player}> Copy that. I'm with {target}."
  denial:
    - "<{player}> I'm as human as you, {target}. Maybe more."
    - "<{player}> Recalibrate, {target}. You have it wrong."
    - "<{player}> Space me and you're one human short, {target}."
  no_wolf:
    - "<{player}> I think it was a sensor glitch. There's no mimic."
    - "<{player}> What if nothing ever came aboard?"
  wait:
    - "<{player}> Eject the wrong one now and the ship is theirs. Wait a night."
    - "<{player}> One more night of data. Keep the airlock shut."
ended:
  no_wolves: "The last mimic is dead, and the course is set for home. The crew wins!"
  parity: "The faces come off, and the ship turns toward Earth. The mimics win!"
  all_dead: "Life signs: none. The ship drifts on. Nobody wins."
  true_peace: "The alert is lifted, and rightly: there never was a mimic. The crew wins!"
  false_peace: "The alert is lifted, and someone smiles too widely: there was a mimic. The mimics win!"
  too_few: "There never was a mimic, and too few are left to fly the ship. Nobody wins."
  calm: "Five nights pass without a death, and all go back to cryosleep. Nobody wins."
  winners: "Logged as winners: {winners}."
  toll: "{toll} lost in {days:day|days}."
unveiled:
  wolves: "Mimics: {wolves}."
  special: "Specialists: {special}."
  villagers: "Ensigns: {villagers}."
  aside: "Still in their pods: {aside}."
recounted:
  attack: "Night {night}: the brood came for {victim}."
  no_attack: "Night {night}: the vents were still."
  dead: "Lost: {dead}."

refused:
  not_a_packmate: "{target} is of your brood."
  not_your_sibling: "{target} is your own Clone."
  pack_must_kill: "In this game the brood must feed: devour NAME."
  no_abstaining: "Nobody abstains on this ship: !eject NAME."
  no_peace: "A mimic is surely aboard, so there is no vote for peace."

cannot:
  empty_claim: "Claim a role, and any findings: !claim biologist NAME mimic NAME human."

table:
  warning_day: "{time} until the shift ends. Cast your votes."
  warning_night: "{time} until lights-up."
  warning_gallows: "{time} until the outer door opens."
  chat_wolves: "[brood] <{name}> {text}"

status:
  gallows: "It is day {number}, and {name} stands in the airlock."
  setup: "With {count} players, {ruleset} has {wolves:mimic|mimics}."

stats:
  ruleset: "{name}, wins for crew/mimics/nobody by table size: {sizes}."

network:
  room_wolves: "The brood's nest: /join {room} {key}"

help:
  overview: "Starship: mimics hide among the crew and kill by night; by day you eject a suspect. Lobby: !join, !fill, !start, !wait, !leave, !ruleset, !set, !notify. By day: !eject, !abstain, !retract, !votes, !claim, !claims. Any time: !role, !roles, !status, !time, !stats, !last. Abilities go to me in private. More: !help rules, or !help any command or role."
  rules: "Each player gets a secret card. Mimics know each other and kill one player a night; some of the crew have night abilities too. By day everyone talks, then votes to eject one suspect. The crew wins when no mimic is left, the mimics when they equal the rest."
  vote: "!eject NAME or !vote NAME, by day in the channel, votes to put that player out of the airlock. You may change it until the verdict."
  abstain: "!abstain votes to eject nobody. The day ends if more than half do."
  peace: "!peace votes that no mimic is aboard, in a game where that can be. If it carries, the game ends, won or lost."
  claim: "!claim states your role and findings in public, true or not: !claim biologist NAME mimic NAME human. Computer players listen to it."
  pass: "pass, at night in private, withdraws your choices and tells me not to wait for you. From a mimic it means: kill nobody."
