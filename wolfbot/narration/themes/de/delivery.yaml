nudge:
  waiting: "Ich warte noch auf deinen Zug."
  maybe_lost: "Ich habe keinen Zug von dir. Falls du einen geschickt hast, ist er unterwegs verloren gegangen."
  pass: "Wenn du nichts zu tun hast, schreib „passe“."

capacity:
  put_off: "Der Server lässt mich gerade zu wenige Zeilen für ein weiteres Spiel senden. Ich rufe euch, sobald es losgehen kann."
  room_now: "{names}: Jetzt kann das Spiel beginnen, mit !start."
