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
