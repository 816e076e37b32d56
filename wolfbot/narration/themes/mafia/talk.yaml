claimed:
  role: "{player} swears to being {role}."
  no_role: "{player} takes the stand."
  reports: "Testimony: {reports}."

remarked:
  seen_before:
    - "<{player}> You swore to being {role} on day 1 last time too, {target}, and you were a mobster."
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
