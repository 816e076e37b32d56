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
  cop:
    name: Lab Tech
    a: the Lab Tech
    card: "You are the Lab Tech. Each night you may learn if a player is a mimic. Reply: check NAME."
    help: "The Lab Tech learns each night, with check NAME, whether that player tests as a mimic."
  apprentice:
    name: Cadet
    a: the Cadet
    card: "You are the Cadet. When a Biologist dies, the lab is yours."
    help: "The Cadet has no ability until a Biologist dies, and then becomes one."
  tracker:
    name: Navigator
    a: the Navigator
    card: "You are the Navigator. Each night you may learn whom a player visits. Reply: track NAME."
    help: "The Navigator learns each night, with track NAME, whose cabin that player went to."
  lookout:
    name: Sentry
    a: the Sentry
    card: "You are the Sentry. Each night you may learn who visits a player. Reply: watch NAME."
    help: "The Sentry learns each night, with watch NAME, who else came to that player's cabin."
  bodyguard:
    name: Redshirt
    a: the Redshirt
    card: "You are the Redshirt. If the one you guard is attacked, you die instead. Reply: guard NAME."
    help: "The Redshirt picks a player each night with guard NAME, and dies in their place if they are attacked."
  roleblocker:
    name: Quartermaster
    a: the Quartermaster
    card: "You are the Quartermaster. Each night you may stop a player acting. Reply: block NAME."
    help: "The Quartermaster seals one player's door each night with block NAME. If that is the mimic who hunts, there is no attack."
  jailkeeper:
    name: Brig Officer
    a: the Brig Officer
    card: "You are the Brig Officer. Whoever you jail for the night is safe, but cannot act. Reply: jail NAME."
    help: "The Brig Officer puts a player in the brig each night with jail NAME: they are safe, and their own moves do nothing."
  vigilante:
    name: Commando
    a: the Commando
    card: "You are the Commando. Each night you may attack a player. Reply: kill NAME, or pass."
    help: "The Commando, on the crew's side, may attack a player every night with kill NAME."
  witch:
    name: Pharmacist
    a: the Pharmacist
    card: "You are the Pharmacist. At night, once each: heal NAME to shield anyone, poison NAME to kill."
    help: "The Pharmacist has two doses, each for one night: heal NAME shields anyone, the Pharmacist too, and poison NAME kills. Say done to keep one for later."
  cupid:
    name: Counsellor
    a: the Counsellor
    card: "You are the Counsellor. On night 1, make two lovers, who will die together. Reply: match NAME NAME."
    help: "The Counsellor makes two lovers on the first night with match NAME NAME, and may be one of them. Lovers die together, and win if they are on different sides and the last two alive."
  avenger:
    name: Sapper
    a: the Sapper
    card: "You are the Sapper. When you die, so does the one you aim at. At any time, reply: aim NAME."
    help: "The Sapper may aim NAME in secret at any time, and change it. When the Sapper dies, so does that player."
  harlot:
    name: Insomniac
    a: the Insomniac
    card: "You are the Insomniac. Away at night you are safe, unless your host is a mimic or is eaten. Reply: visit NAME."
    help: "The Insomniac may spend the night in another cabin with visit NAME. Attacks then miss, but a host who is a mimic, or whom the brood kills, is fatal."
  mason:
    name: Bridge Officer
    a: a Bridge Officer
    card: "You are a Bridge Officer. You know the other Bridge Officers, if there are any. All are human."
    help: "A Bridge Officer is on the crew's side, and knows the other Bridge Officers."
  mayor:
    name: Admiral
    a: the Admiral
    card: "You are the Admiral. By day you may show your card to all, and then have two votes. Reply: reveal."
    help: "The Admiral may say reveal by day. Everyone is shown the card, and the Admiral's vote counts twice from then on."
  prince:
    name: Ambassador
    a: the Ambassador
    card: "You are the Ambassador. The first time you are to be ejected, you are shown to all and live."
    help: "The Ambassador survives the first ejection, and is shown to all. Night follows."
  blessed:
    name: Android
    a: the Android
    card: "You are the Android. You survive the first attack at night that would kill you."
    help: "The Android survives the first attack at night that would be fatal, and is not told of it."
  cursed:
    name: Mutant
    a: the Mutant
    card: "You are the Mutant. You are human, but whoever tests you finds a Mimic."
    help: "The Mutant is human, but a Biologist or a Lab Tech finds a Mimic."
  lycan:
    name: Host
    a: the Host
    card: "You are the Host. You are human, but the brood's attack makes you a Mimic."
    help: "The Host is human, and becomes a Mimic instead of dying of the brood's attack."
  wild_child:
    name: Foundling
    a: the Foundling
    card: "You are the Foundling. If your idol dies, you become a Mimic. On night 1, reply: choose NAME."
    help: "The Foundling picks an idol on the first night with choose NAME, and is human until the idol dies, then a Mimic."
  hag:
    name: Webspinner
    a: the Webspinner
    card: "You are the Webspinner. You are a mimic: at night, devour NAME. You may also stop a player acting: block NAME."
    help: "The Webspinner is a mimic who may also stop one player's moves each night with block NAME."
  werekitten:
    name: Changeling
    a: the Changeling
    card: "You are the Changeling. You are a mimic who tests as an Ensign. At night, reply: devour NAME."
    help: "The Changeling is a mimic whom a Biologist or a Lab Tech takes for an Ensign."
  minion:
    name: Cultist
    a: the Cultist
    card: "You are the Cultist. You win with the mimics, who do not know you."
    help: "The Cultist knows the mimics and wins with them, but is human, and they do not know the Cultist."
  traitor:
    name: Sleeper
    a: the Sleeper
    card: "You are the Sleeper. You win with the mimics, test as an Ensign, and hatch when the last of them dies."
    help: "The Sleeper knows the mimics and wins with them, tests as an Ensign, and becomes a Mimic when they are all dead."
  fool:
    name: Stargazer
    a: the Stargazer
    card: "You are the Stargazer. You win, alone, if you are ejected. Get yourself suspected."
    help: "The Stargazer wants to be ejected. If that happens the game ends, and the Stargazer alone wins."
  jester:
    name: Daredevil
    a: the Daredevil
    card: "You are the Daredevil. If you are ejected, you share the win of whoever wins."
    help: "The Daredevil wants to be ejected. The game goes on, and the Daredevil shares any win."
  drifter:
    name: Stowaway
    a: the Stowaway
    card: "You are the Stowaway. If you live to the end, you share the win of whoever wins."
    help: "The Stowaway has no side, and shares any win by still being aboard."
  serial_killer:
    name: Rogue Robot
    a: the Rogue Robot
    card: "You are the Rogue Robot. Outlive all but one to win. The brood cannot kill you. Reply: kill NAME."
    help: "The Rogue Robot may kill NAME each night, survives the brood's attacks, and wins by outliving all but one. No side wins while it runs."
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
    card: "As Acidblood, you take some killers with you."
    help: "The Acidblood is a mimic whose killer dies too, if that is a Company Agent, an Engineer, a Security Chief or a Gunner."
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
