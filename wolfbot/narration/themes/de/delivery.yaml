nudge:
  waiting: "Ich warte noch auf deinen Zug."
  maybe_lost: "Ich habe keinen Zug von dir. Falls du einen geschickt hast, ist er unterwegs verloren gegangen."
  pass: "Wenn du nichts zu tun hast, schreib „passe“."
  lull: "In {time} wird es Tag, wenn sich von denen, die noch fehlen, niemand bei mir meldet."
  missed: "Die Nacht war vorbei, bevor du geantwortet hast. Du hast also nichts getan."
  disagreed: "Dein Rudel ist sich über das Opfer nicht einig."

capacity:
  put_off: "Der Server lässt mich gerade zu wenige Zeilen für ein weiteres Spiel senden. Ich rufe euch, sobald es losgehen kann."
  room_now: "{names}: Jetzt kann das Spiel beginnen, mit !start."
