# To someone who may be a player, when the bot cannot be sure of it.
prove:
  account: "{name}'s seat in {channel} belongs to the account {account}. If that is you, log in to it, then send me any message."
  nick: "{name}'s seat in {channel} is being held, and several people share your address. If you are {name}, change your nick to {name} to get it back."
  address: "{name}'s seat in {channel} is being held, but you have another user name or address. If you are {name}, reconnect from the same place as before, or ask an admin to give you the seat."
  join: "{name}'s seat in {channel} is being held. If you are {name}, join {channel} to get it back."
  other_connection: "{name} is still connected, and has the seat in {channel}. If that is you, close that connection, and the seat passes to this one."
  your_code: "Note your seat's code, in case you lose your connection: {code}"
  code: "If {name}'s seat in {channel} is yours, send me the code that came with your card."
