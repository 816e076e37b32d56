nudge:
  waiting: "I am still waiting for your move."
  maybe_lost: "I have no move from you. If you sent one, it was lost on the way."
  pass: "If you have nothing to do, say pass."
  lull: "Dawn comes in {time}, unless those who have yet to answer me speak up."
  missed: "The night ended before you answered, so you made no move."
  disagreed: "Your pack has not agreed on a victim."

capacity:
  put_off: "The server lets me send too few lines for another game just now. I will call you when this one can start."
  room_now: "{names}: your game can start now. Type !start."
