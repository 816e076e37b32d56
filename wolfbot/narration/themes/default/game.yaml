words:
  and: and
  or: or
  nobody: nobody
  wolf: a wolf
  not_wolf: no wolf
  report: "{target} is {seen}"
  village: the village
  wolves: the wolves
  abstain: no lynch
  peace: peace
  drawn: "{count} of {among}"
  no_more_roles: nothing more
  lovers: the lovers
  everyone: "everyone"

# The game's events. A placeholder names a field of its event.
announced:
  table: "The cards are dealt: {players} players, {wolves:wolf|wolves}."
  deck: "The cards are dealt to {players} players, from a deck with {wolves:wolf|wolves}."
  roles: "Roles: {roles}."
  no_roles: "The rest are plain villagers."
  traits: "On top of a role: {traits}."
  blind: "Drawn in secret: {blind:role|roles}."
  promised: "Among them is {promised}."
  secret: "The village's roles are secret."
  out: "Put aside unseen: {out:card|cards}."
  drawn: "Drawn in secret: {drawn}."
  one_of: "One of these, in secret: {one_of}."
dealt:
  pack: "Your pack, who can read what you say here: {pack}."
  known: "You know: {known}."
  wolves: "The wolves are: {wolves}."
night_fell:
  actors:
    - "Night {night} falls. Doors are barred, and something stirs in the woods."
    - "Night {night}. The last lamp goes out."
    - "Night {night} comes down, and the dogs will not stop barking."
    - "Night {night}. The moon is up, and not everyone is in bed."
  everyone: "Everyone, answer me in private."
asked: "Are you sure? (yes/no)"
dropped: "Very well: that is dropped."
lapsed: "You never confirmed your last choice, so it did not count."
suspicion:
  card: "Tonight: suspect NAME, or pass."
  prompt: "Whom do you take for a wolf? Reply: suspect NAME, or pass."
  ask: "Suspect {target}?"
  chosen: "You suspect {target}. The ending will say who guessed best."
passed: "You do nothing tonight."
finished: "Your choices stand, and I will not wait for more."
withdrawn: "Your choices for tonight are withdrawn. Choose again, or pass."
prompted:
  several: "Say done to skip the rest."
  drawn: "Drawn for you tonight: {drawn.name}."
became: "Something has changed."
pack_chose:
  victim: "{player} chooses to kill {target}."
  nobody: "{player} chooses to kill nobody."
  so_far: "So far: {choices}."
  deed: "{deed}."
pack_changed:
  joined: "{player} has joined the pack, as {role}."
  lost: "{player} is no longer one of the pack."
now_a_packmate: "{target} is one of you now. Choose again."
pack_withdrew: "{player} takes back the choice."
voided: "{target} is gone. Choose again."

dawned:
  deaths:
    - "Dawn breaks, and a scream with it."
    - "The sun rises on fewer than went to bed."
    - "Morning comes, and the church bell tolls."
  quiet:
    - "Dawn breaks, and nobody has died."
    - "The sun comes up. The village counts heads: nobody has died."
    - "Morning comes, and for once nobody has died."

died:
  night: "{player} is found dead."
  unmasked: "{player} has been hunted down and unmasked."
  lynched:
    - "{player} is lynched."
    - "{player} is lynched from the old oak."
    - "{player} is lynched, protesting to the last."
  slain: "{player} falls dead."
  avenged: "{player} dies too."
  backfired: "{player} is killed by the bursting gun."
  left: "{player} leaves the game, and dies."
  absent: "{player} has been away too long, and dies."
  idle: "{player} has been silent for two days, and dies."
  removed: "{player} is removed from the game, and dies."
  was_role: "They were {shown}."
  was_wolf: "They were a wolf."
  was_not_wolf: "They were no wolf."
vision:
  role: "Your vision clears: {target} is {role}."
  sibling: "{target} has a sibling."
scrying:
  has_role: "The water shows it plainly: {target} is {role}."
  lacks_role: "The water stays dark: {target} is not {role}."
watch:
  role: "You saw {target} at work in the night: {target} is {role}."
  idle: "You saw {target} do nothing all night."
  pack_named: "The pack came to the house, and you knew one of them: {wolf}."
  pack_unnamed: "The pack came to the house, but you saw no face."
  struck: "The house was also attacked by {striker}."
cold_trail: "The trail goes cold: {target} is no wolf."
checked:
  wolf: "Your check is done: {target} is a wolf."
  not_wolf: "Your check is done: {target} is no wolf."
tracked:
  visits: "The trail is clear: {target} visited {visited}."
  none: "{target} visited nobody."
watched:
  visits: "You saw {visitors} come to {target}."
  none: "Nobody else came to {target}."
blocked: "Something got in your way, and you learnt nothing tonight."
linked: "{players} are lovers. When one of you dies, so does the other. If you are on different sides, you win by being the last two alive."
bound: "{players} are lovers. When one of you dies, so does the other."
revealed:
  to_all: "{player} is revealed as {role}!"
  to_you: "{player} shows you a card: {player} is {role}."
weighted: "From now on {player} has {votes:vote|votes}."
day_began:
  sealed: "Day {day}. Alive: {alive}. Talk, then tell me in private: vote NAME. The votes are shown once all are in."
  call: "Day {day}. Alive: {alive}. Talk, then !vote NAME; it takes {needed:vote|votes}."
  peace: "If you think there is no wolf, vote for !peace."
voted:
  player: "{player} votes for {choice}."
  abstain: "{player} abstains."
  peace: "{player} votes for peace."
retracted: "{player} takes back a vote."
sealed: "{player} has voted."
cast: "Your vote is for {choice}. Nobody sees it until all are in."
tied:
  again: "It is a tie between {players}. Everyone, vote once more."
  lot: "Another tie, between {players}. The lot decides."
last_move: "With a dying breath, {player} has one last move."
told:
  victim: "The pack has chosen {target}."
verdict:
  guilty: "{player} is condemned by {voters}."
  pause: "The rope is being readied."
  last_chance: "Last moves go to me in private."
no_lynch:
  abstained: "Enough have abstained: nobody is lynched today."
  undecided: "The sun sets with no verdict: nobody is lynched today."
  saved: "The rope snaps! The lynch is called off."
  already_dead: "There is nobody left to hang."
  survived: "The lynch fails, and the condemned walks away."
charged: "{player}, {role}, draws a sword on {target}!"
struck: "{player} strikes at {target}, in front of everyone!"
shot:
  fired: "{player} fires a silver bullet at {target}!"
  wounded: "{target} is no wolf, and is wounded: no vote or ability for the rest of the day."

ended:
  no_wolves: "The last wolf is dead. The village wins!"
  parity: "The wolves need hide no longer. The wolves win!"
  all_dead: "Nobody is left alive. Nobody wins."
  true_peace: "Peace is declared, and rightly: there never was a wolf. The village wins!"
  false_peace: "Peace is declared, and something smiles: there was a wolf. The wolves win!"
  too_few: "There never was a wolf, and the village has destroyed itself. Nobody wins."
  calm: "Five nights have passed without a death, and the hunt is given up. Nobody wins."
  winners: "Winners: {winners}."
  toll: "{toll} died in {days:day|days}."
  lovers: "Only the two lovers are left, and they want no other company. The lovers win!"
  last_alive: "Nobody is left to stop {role}, who wins!"
  wanted_the_rope: "That is just what {role} wanted. Laughter from the gallows: nobody else wins!"
unveiled:
  best_guessers: "Best guesses at night: {best_guessers}, with {guessed} right."
  wolves: "Wolves: {wolves}."
  special: "Roles: {special}."
  villagers: "Villagers: {villagers}."
  aside: "Put aside: {aside}."
  turned: "They began as: {turned}."
  lovers: "Lovers: {lovers}."
recounted:
  attack: "Night {night}: the pack went for {victim}."
  no_attack: "Night {night}: no attack."
  deeds: "{deeds}."
  dead: "Dead: {dead}."
  blocked: "Blocked: {blocked}."
  turned: "Turned: {turned}."
foiled: "Something has stopped you, and that came to nothing."

among_teams:
  dealt:
    pack: "Your team, who can read what you say here: {pack}."
  pack_changed:
    joined: "{player} has joined your team, as {role}."
    lost: "{player} is no longer in your team's chat."
  now_a_packmate: "You can no longer choose {target}. Choose again."
  refused:
    not_a_packmate: "{target} is on your team. Choose someone else."
  ended:
    no_wolves: "Every hostile side has been beaten. Victory goes to {team}!"
    false_peace: "Peace is declared, and something smiles. Victory goes to {team}!"
  recounted:
    no_attack: "Night {night}."
  table:
    chat_wolves: "[team] <{name}> {text}"
  network:
    room_wolves: "Your team's channel: /join {room} {key}"
