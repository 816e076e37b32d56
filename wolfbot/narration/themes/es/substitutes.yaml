swap:
  offer: "Te ofrezco el asiento de {name} en la partida de {channel}, con todo lo que sabe. Tienes {time} para responder sí o no."
  offered: "He ofrecido tu asiento a {names}. Sigue jugando hasta que alguien lo ocupe."
  offered_to_queue: "{name} no ha vuelto, así que la cola tiene {time} para ocupar su asiento."
  declined: "{name} no quiere el asiento."
  you_declined: "Has rechazado el asiento."
  done: "{substitute} ocupa el asiento de {name}."
  welcome: "El asiento es tuyo. Esto es lo que se le ha dicho hasta ahora:"
  night: "Noche {number}:"
  day: "Día {number}:"
  computer_words: "bot máquina maquina ordenador computadora computador computer cpu"

spectate:
  hint: "Escribe mirar para seguirla con los muertos."
  welcome: "Estás mirando con los muertos, y ya no puedes ocupar un asiento en esta partida. Todo lo que me escribas les llegará. Escribe salir para dejarlo."
  arrived: "{name} está mirando y lee a los muertos."
  left: "Has dejado de mirar."

cannot:
  swap_no_seat: "Solo puede ceder su asiento quien sigue con vida. Para que te ofrezcan uno, ponte en la cola: !jugar. Si un asiento era tuyo, lo recuperas sin hacer nada en cuanto te reconozco."
  swap_with_whom: "Indica a quién le cedes tu asiento: !ceder NICK, o !ceder bot."
  swap_nobody: "En {channel} nadie se llama «{word}». Escribe el nick completo."
  swap_insider: "{name} ha jugado o mirado esta partida, o tiene la dirección de alguien que lo ha hecho."
  swap_barred: "{name} no puede ocupar un asiento ahora mismo."
  swap_last_person: "Eres la última persona de esta partida, así que no hay para quién seguirla. Para terminarla, escribe !salir."
  not_away: "{name} no está ausente, y puede ceder su asiento sin tu ayuda."
  offer_gone: "Ese asiento ya no está disponible."
  no_spectators: "En este canal no se admiten espectadores."
  watching_already: "Ya lees a los muertos."
  not_watching: "No estás mirando la partida."
  player_cannot_watch: "Quien sigue con vida no puede mirar con los muertos, ni tampoco nadie con su misma dirección."

help:
  swap: "!ceder NICK ofrece tu asiento, con todo lo que sabes, a alguien de fuera de la partida, que acepta con un sí. !ceder bot se lo da a un bot, y !ceder a secas lo ofrece a la cola. El resultado sigue contando para ti."
  spectate: "!mirar te deja entrar en el chat de los muertos, si el canal lo permite. Después ya no podrás ocupar un asiento en esta partida."
