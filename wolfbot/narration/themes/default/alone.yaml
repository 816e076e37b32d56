alone:
  offer: "You are out, but you can play on in a computer's seat. Answer yes within {time} to take one, or no to see how it ends."
  role_wanted: "If you play alone with computers, you will be {role}. That game will not count for the leaderboard."
  role_missing: "A game of this size never deals {role}, so your card is drawn as usual."
  unranked: "That was a practice game against computers, and does not count for the leaderboard."
  record: "Practice games: {name} won {wins} of {games}."

cannot:
  which_role: "Name a role of this ruleset, as in: !set role ROLE. To list them, type !roles."
  role_needs_solitude: "You can ask for a role only when you play alone with computers."
