swap:
  offer: "You are offered {name}'s seat in the game in {channel}, with all that it knows. Answer yes within {time} to take it, or no."
  offered: "I have offered your seat to {names}. Play on until it is taken."
  offered_to_queue: "{name} has not come back, so the queue has {time} to take the seat."
  declined: "{name} does not want the seat."
  you_declined: "You have turned the seat down."
  done: "{substitute} takes over {name}'s seat."
  welcome: "The seat is yours. This is what it has been told so far:"
  night: "Night {number}:"
  day: "Day {number}:"
  computer_words: "computer bot cpu"  # what may be typed in place of a nick

spectate:
  hint: "Say spectate to watch it with the dead."
  welcome: "You are watching with the dead, and can take no seat in this game. Whatever you say to me now reaches them. Say leave to stop."
  arrived: "{name} is watching, and hears the dead."
  left: "You have stopped watching."

cannot:
  swap_no_seat: "Only a living player can hand a seat on. To be offered one, join the queue: !join. If a seat was yours, it comes back to you by itself when I recognise you."
  swap_with_whom: "Say who is to have your seat: !swap NICK, or !swap computer."
  swap_nobody: "Nobody in {channel} is called '{word}'. Give the whole nick."
  swap_insider: "{name} has been in this game or watched it, or has the address of someone who has."
  swap_barred: "{name} cannot take a seat just now."
  swap_last_person: "You are the last person in this game, so there is nobody to play on for. To end it, type !leave."
  not_away: "{name} is not away, and can hand the seat on without you."
  offer_gone: "That seat is no longer on offer."
  no_spectators: "Watching is turned off in this channel."
  watching_already: "You hear the dead already."
  not_watching: "You are not watching."
  player_cannot_watch: "A living player cannot watch with the dead, and nor can anyone at the same address."

help:
  swap: "!swap NICK offers your seat to someone outside the game. If they answer yes, they are told all that you were told. !swap computer gives it to a computer, and !swap alone offers it to the queue. The result still counts for you."
  spectate: "!spectate lets you into the dead's chat, where the channel allows it. You can then take no seat in this game."
