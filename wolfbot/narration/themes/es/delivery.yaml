nudge:
  waiting: "Sigo esperando tu jugada."
  maybe_lost: "No tengo ninguna jugada tuya. Si la enviaste, se perdió por el camino."
  pass: "Si no tienes nada que hacer, escribe pasar."

capacity:
  put_off: "Ahora mismo el servidor no me deja enviar suficientes líneas para otra partida. Avisaré cuando esta pueda empezar."
  room_now: "{names}: la partida ya puede empezar. Basta con escribir !empezar."
