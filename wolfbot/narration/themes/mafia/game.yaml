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
  pack: "Your family, who can read what you say here: {pack}."
  wolves: "The mobsters are: {wolves}."
night_fell:
  actors:
    - "Night {night}. Rain on the streets, and a sedan with its lights off."
    - "Night {night}. The last bar stacks its chairs."
    - "Night {night}. Fog rolls in off the docks."
    - "Night {night}. Somewhere, a violin case clicks open."
asked: "You sure? (yes/no)"
dropped: "Forget about it."
passed: "You lie low tonight."
pack_chose:
  victim: "{player} wants {target} whacked."
  nobody: "{player} wants a quiet night."
  so_far: "Round the table: {choices}."
pack_changed:
  joined: "{player} has joined the family, as {role}."
  lost: "{player} is no longer one of the family."
now_a_packmate: "{target} is one of you now. Choose again."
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
  avenged: "{player} does not outlive the news."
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
  has_role: "Your source is certain: {target} is {role}."
  lacks_role: "Your source shrugs: {target} is not {role}."
watch:
  role: "You caught {target} on the job: {target} is {role}."
  idle: "You tailed {target} all night, and saw them do nothing."
  pack_named: "The mob came calling, and you made one face: {wolf}."
  pack_unnamed: "The mob came calling, hats pulled too low for a face."
  struck: "There was also a visit from {striker}, armed."
cold_trail: "The raid turns up nothing: {target} is clean."
checked:
  wolf: "The file is back: {target} is a mobster."
  not_wolf: "The file is back: {target} is clean."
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
  abstained: "Enough have abstained, and the case is dismissed: nobody is convicted today."
  undecided: "Court adjourns with no verdict: nobody is convicted today."
  saved: "The telephone rings: a pardon! The execution is off."
  already_dead: "The chair stays empty: someone got there first."
  survived: "The verdict is thrown out, and the prisoner walks."
charged: "{player}, {role}, draws on {target}!"
shot:
  fired: "{player} pulls a rifle and fires at {target}!"
  wounded: "{target} is clean, and is wounded: no vote or ability for the rest of the day."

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
  wanted_the_rope: "Front page at last: that is just what {role} wanted. Nobody else wins!"
unveiled:
  wolves: "The mob: {wolves}."
  special: "Names in the news: {special}."
  villagers: "Citizens: {villagers}."
  aside: "In the dealer's sleeve: {aside}."
recounted:
  attack: "Night {night}: the mob called on {victim}."
  no_attack: "Night {night}: no hit."
  dead: "In the morgue: {dead}."
suspicion:
  prompt: "Whom do you take for a mobster? Reply: suspect NAME, or pass."
told:
  victim: "The mob has chosen {target}."
