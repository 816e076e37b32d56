split:
  paused: "Se ha desconectado tanta gente que paro el reloj. Esperaré {time} a que vuelva."
  stopped: "El reloj está parado hasta que vuelvan quienes perdieron la conexión."
  resumed: "El reloj vuelve a correr. Tiempo restante: {time}."
  wrecked: "Quienes perdieron la conexión no han vuelto, así que la partida termina sin resultado."
