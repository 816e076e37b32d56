stats:
  none: "{name} has no finished game yet."
  player: "{name} won {wins} of {games:game|games}: {sides}. By role: {roles}."
  side: "{wins}/{games} with {side}"
  ruleset: "{name}, wins for village/wolves/nobody by table size: {sizes}."
  with_computers: "With computer players: {record}"
  neither_side: "{wins}/{games} on neither side"
  rating: "Rating {rating}, in place {rank}. Wins in a row: {streak} now, {best_streak} at best."
  unrated: "No rating changes: the game was decided by leaving, or most of its players share one address."
top:
  all: "Highest rated of all time: {places}."
  month: "Highest rated this month: {places}."
  of_month: "Highest rated in {month}: {places}."
  computers: "Highest rated in games with computer players: {places}."
  place: "{rank}. {name} {rating} ({wins}/{games})"
  empty:
    all: "Nobody has a rating yet. Games with computer players are counted apart: !top computers."
    month: "Nobody has a rating for this month yet."
    of_month: "Nobody has a rating for {month}."
    computers: "No game with computer players has been rated yet."
help:
  top: "!top shows the highest ratings; !top month, this month's; !top 2026-01, another month's; !top computers, those from games with computer players."
cannot:
  which_top: "Say !top, !top month, !top 2026-01 or !top computers."
