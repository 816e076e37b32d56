alone:
  offer: "Has quedado fuera, pero puedes seguir en el asiento de un bot. Tienes {time} para responder sí y ocuparlo, o no para ver cómo acaba."
  role_wanted: "Si juegas a solas con bots, serás {role}. Esa partida no contará para la clasificación."
  role_missing: "Con este número de jugadores nunca sale {role}, así que tu carta se sortea como siempre."
  unranked: "Fue una partida de práctica contra bots, y no cuenta para la clasificación."
  record: "Partidas de práctica: {name} ha ganado {wins} de {games}."

cannot:
  which_role: "Indica un rol de este modo, así: !ajustar rol ROL. Para verlos, escribe !roles."
  role_needs_solitude: "Solo puedes pedir un rol cuando juegas a solas con bots."
