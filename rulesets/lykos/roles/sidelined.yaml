# Has no vote for the rest of the day, and counts for no majority.
status: true
secret: true  # everyone is told below
until: dusk
absent: true
abilities: [{when: gained, do: {tell: all, as: out_for_the_day, say: "{player} is in no state to vote today."}}]
