claimed:
  role: "{player} reports in as {role}."
  no_role: "{player} files a report."
  reports: "Readings: {reports}."

remarked:
  seen_before:
    - "<{player}> You claimed to be {role} on day 1 last time too, {target}, and you were a mimic."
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
