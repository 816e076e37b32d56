mute:
  refused: "El servidor no me deja hablar en {channel}, así que el reloj está parado. Por favor, muéstrale su respuesta a alguien con op en el canal: {reason}"
  over: "Ya puedo volver a hablar aquí."
  game_dropped: "He estado fuera demasiado tiempo, así que tu partida en {channel} termina sin resultado. No puedo hablar allí; pide a quien opere el canal que me dé op."
  place_dropped: "He estado fuera demasiado tiempo, así que tu sitio para la próxima partida en {channel} ha caducado. Escribe !jugar para tener otro."
