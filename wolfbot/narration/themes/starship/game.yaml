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
  pack: "Your brood, who can read what you say here: {pack}."
  wolves: "The mimics are: {wolves}."
night_fell:
  actors:
    - "Night {night}. The corridors dim to red, and something shifts in the vents."
    - "Night {night}. Hatches seal, one after another."
    - "Night {night}. The reactor hums. Deck four stops answering."
    - "Night {night}. The motion tracker pings once, then thinks better of it."
asked: "Confirm? (yes/no)"
dropped: "Order cancelled."
passed: "You keep to your bunk tonight."
pack_chose:
  victim: "{player} would devour {target}."
  nobody: "{player} would fast tonight."
  so_far: "The brood's mind: {choices}."
pack_changed:
  joined: "{player} has joined the brood, as {role}."
  lost: "{player} is no longer one of the brood."
now_a_packmate: "{target} is one of you now. Choose again."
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
  avenged: "{player}'s life signs go flat too."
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
  has_role: "The mind lies open: {target} is {role}."
  lacks_role: "Only dreams of home: {target} is not {role}."
watch:
  role: "The feed shows {target} at work in the night: {target} is {role}."
  idle: "The feed shows {target} doing nothing all night."
  pack_named: "The brood came to the cabin, and one face is in focus: {wolf}."
  pack_unnamed: "The brood came to the cabin, but every face is static."
  struck: "The feed also shows an attack by {striker}."
cold_trail: "The gas does nothing: {target} is human."
checked:
  wolf: "The test is done: {target} is a mimic."
  not_wolf: "The test is done: {target} is human."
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
  abstained: "Enough have abstained: the airlock stays shut today."
  undecided: "The shift ends with no verdict: nobody is ejected today."
  saved: "Command override! The ejection is called off."
  already_dead: "The airlock stands down: there is nobody left to eject."
  survived: "The airlock refuses to cycle, and the condemned steps back out."
charged: "{player}, {role}, levels a sidearm at {target}!"
shot:
  fired: "{player} fires a plasma charge at {target}!"
  wounded: "{target} bleeds red, is human, and is wounded: no vote or ability for the rest of the day."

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
  wanted_the_rope: "The stars at last: that is just what {role} wanted. Nobody else wins!"
unveiled:
  wolves: "Mimics: {wolves}."
  special: "Specialists: {special}."
  villagers: "Ensigns: {villagers}."
  aside: "Still in their pods: {aside}."
recounted:
  attack: "Night {night}: the brood came for {victim}."
  no_attack: "Night {night}: the vents were still."
  dead: "Lost: {dead}."
suspicion:
  prompt: "Whom do you take for a mimic? Reply: suspect NAME, or pass."
told:
  victim: "The brood has chosen {target}."
