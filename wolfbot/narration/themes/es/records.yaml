stats:
  none: "{name} aún no ha terminado ninguna partida."
  player: "{name} ha ganado {wins} de {games:partida|partidas}: {sides}. Por rol: {roles}."
  side: "{wins}/{games} con {side}"
  ruleset: "{name}, victorias de aldea/lobos/nadie según el tamaño de la mesa: {sizes}."
  with_computers: "Con bots: {record}"
  neither_side: "{wins}/{games} sin bando"
  rating: "Puntuación: {rating}, puesto {rank}. Victorias seguidas: {streak} ahora, {best_streak} en su mejor racha."
  unrated: "Ninguna puntuación cambia: la partida se decidió por abandono, o la mayoría comparte una misma dirección."
top:
  all: "Mejores puntuaciones de todos los tiempos: {places}."
  month: "Mejores puntuaciones del mes: {places}."
  of_month: "Mejores puntuaciones de {month}: {places}."
  computers: "Mejores puntuaciones en partidas con bots: {places}."
  place: "{rank}. {name} {rating} ({wins}/{games})"
  empty:
    all: "Nadie tiene puntuación todavía. Las partidas con bots se cuentan aparte: !ranking bots."
    month: "Nadie tiene puntuación este mes todavía."
    of_month: "Nadie tiene puntuación en {month}."
    computers: "Aún no se ha puntuado ninguna partida con bots."
help:
  top: "!ranking muestra las mejores puntuaciones; !ranking mes, las de este mes; !ranking 2026-01, las de otro; !ranking bots, las de partidas con bots."
cannot:
  which_top: "Escribe !ranking, !ranking mes, !ranking 2026-01 o !ranking bots."
