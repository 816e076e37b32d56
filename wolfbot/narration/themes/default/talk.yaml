claimed:
  role: "{player} claims to be {role}."
  no_role: "{player} makes a claim."
  reports: "Findings: {reports}."
remarked:
  named_by_claim:
    - "<{player}> {target} has been named as a wolf. That's enough for me."
    - "<{player}> You all heard the finding on {target}."
    - "<{player}> I believe what was seen. It's {target}."
  false_claim:
    - "<{player}> {target}'s claim can't be true."
    - "<{player}> {target} is lying about that role, and why would a villager?"
    - "<{player}> I don't believe a word of {target}'s claim."
  shielded_wolf:
    - "<{player}> When we had a wolf on the rope, {target} looked the other way."
    - "<{player}> Check the votes: {target} tried to save a wolf."
    - "<{player}> {target} wouldn't vote for that wolf. Why not?"
  hanged_innocent:
    - "<{player}> {target} was very keen to hang an innocent."
    - "<{player}> We lynched one of our own, and {target} held the rope."
    - "<{player}> I haven't forgotten who {target} voted for."
  by_elimination:
    - "<{player}> Cross off those we can trust, and {target} is left."
    - "<{player}> It has to be {target}. Who else is there?"
  too_quiet:
    - "<{player}> {target} is keeping very quiet."
    - "<{player}> We've heard nothing from {target}. I don't like it."
    - "<{player}> Nothing to say, {target}?"
  hunch:
    - "<{player}> Only a hunch, but I'm watching {target}."
    - "<{player}> We have little to go on. I'd try {target}."
    - "<{player}> Something about {target} bothers me."
    - "<{player}> If I had to guess: {target}."
  trust:
    - "<{player}> I believe {target}."
    - "<{player}> {target}'s story holds up."
    - "<{player}> I'm with {target} on this."
  denial:
    - "<{player}> I'm no wolf, {target}."
    - "<{player}> {target} has it wrong, or wants you to."
    - "<{player}> Hang me and you'll see how wrong {target} is."
  no_wolf:
    - "<{player}> I don't think there is a wolf here at all."
    - "<{player}> All this quiet... what if there never was a wolf?"
  wait:
    - "<{player}> One wrong verdict now and we lose. I'd rather wait a night."
    - "<{player}> We can spare one more night, but not one more mistake. Abstain."
