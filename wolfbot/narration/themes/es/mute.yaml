mute:
  refused: "El servidor no me deja hablar en {channel}, así que el reloj está parado. Por favor, muéstrale su respuesta a alguien con op en el canal: {reason}"
  over: "Ya puedo volver a hablar aquí."
