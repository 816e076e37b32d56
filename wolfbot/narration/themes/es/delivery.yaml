nudge:
  waiting: "Sigo esperando tu jugada."
  maybe_lost: "No tengo ninguna jugada tuya. Si la enviaste, se perdió por el camino."
  pass: "Si no tienes nada que hacer, escribe pasar."
  lull: "Amanece en {time}, salvo que me escriba alguien de quienes faltan."
  missed: "La noche terminó antes de que respondieras, así que no hiciste ninguna jugada."
  disagreed: "Tu manada no se ha puesto de acuerdo sobre la víctima."

capacity:
  put_off: "Ahora mismo el servidor no me deja enviar suficientes líneas para otra partida. Avisaré cuando esta pueda empezar."
  room_now: "{names}: la partida ya puede empezar. Basta con escribir !empezar."
