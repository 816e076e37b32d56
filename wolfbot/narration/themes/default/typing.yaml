# What the bot says about how it has read a line.

# A line of talk, as scripts and replays retell it.
heard: "({player} {acts}.)"
acts:
  claim: "claims to be {role}"
  found: "has found {target} to be {role}"
  accuse: "accuses {target}"
  defend: "defends {target}"
  why: "asks {target} for a reason"
  role: "asks {target} for a role"
  suspect: "asks {target} for a suspect"
  anyone: "asks everyone for a suspect"

claim_withdrawn: "{player} takes back every claim."

typing:
  misheard: "(Misheard? !claim none)"
