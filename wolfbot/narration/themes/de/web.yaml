web:
  game: Werwolf
  rewordings: "Schreib mir nachts = Nachts; schreiben: = wählen:"
  door:
    welcome: "Ein Spiel mit geheimen Rollen, Lügen und einer Abstimmung pro Tag. Wähl einen Namen und nimm Platz."
    host: "Du leitest diesen Tisch und spielst auch mit. Wähl einen Namen und nimm Platz."
    name: Name
    join: Mitspielen
  table: Der Tisch
  chat: Chat
  last_move: Letzter Zug
  replaced: "Das Spiel ist in zu vielen Tabs offen. Tippe hier, um in diesem zu spielen."
  message: Nachricht
  send: Senden
  enlarge: Chat vergrößern
  time_left: Restzeit
  paused: Die Uhr steht
  offline: "Keine Verbindung. Ich versuche es weiter; dein Platz bleibt dir."
  needs_script: "Das Spiel braucht JavaScript. Erlaube es für diese Seite."
  alive: "{alive} von {count} am Leben"
  setup: In diesem Spiel

  now:
    gathering: "Schon am Tisch: {names}."
    not_back: "Noch nicht wieder am Tisch: {names}."
    sealed: "Du hast abgestimmt. Warte auf die anderen."
    sit: "Nimm Platz, um im nächsten Spiel dabei zu sein."
    short: "Es {missing?fehlt|fehlen} noch {missing}. Teile den Link."
    short_or_fill: "Es {missing?fehlt|fehlen} noch {missing}. Teile den Link oder hol Computer dazu."
    start: "Wenn alle da sind, tippe auf Start."
    ready: "Du bist bereit. Warte, bis auch die anderen auf Start tippen."
    move: "Du bist dran."
    suspect: "Tippe auf die Person, die du am meisten verdächtigst."
    tap_player: "Tippe auf eine Person für: {verbs}."
    tap_ability: "Tippe auf Fähigkeit für: {verbs}."
    confirm: "Bestätige deinen Zug."
    wait: "Der Morgen kommt, wenn alle gezogen haben."
    vote: "Besprecht euch, dann tippe auf die Person, gegen die du stimmst."
    voted: "Deine Stimme: {choice}. Bis zum Urteil kannst du sie ändern."
    verdict: "{name} ist verurteilt. Jetzt ist Zeit für letzte Züge."
    dead: "Du bist tot. Schau zu, und verrate den Lebenden nichts."
    offer: "Dir wird der Platz einer lebenden Person angeboten. Nimm ihn, um weiterzuspielen."
    outside: "Ein Spiel läuft. Im nächsten kannst du mitspielen."
    queued: "Du hast einen Platz im nächsten Spiel. Lass diese Seite offen."
    ask_the_host: "Oder bitte die Leitung jetzt um den Platz eines Computers."
    over: "Alle Karten liegen auf dem Tisch. Noch ein Spiel?"
    or_done: "Oder tippe auf Fertig."
    won: "Du hast gewonnen!"
    lost: "Du hast verloren."
  instead:
    fill: "Tippe auf „Computer dazu“."
    too_soon: "Vielleicht kommen noch andere. In {time} kannst du starten."
    act: "Du bist dran. Ganz oben steht, worauf du tippen kannst."
    no_vote_cast: "Das war nur Gerede, du hast also noch nicht abgestimmt. Tippe dafür auf {name}."
    pass: "Wenn du nichts zu tun hast, tippe auf Passen."
    may_guess: "Du kannst weiter raten: Schreib im Chat der Toten „verdacht“ und einen Namen. Das Ende wertet es aus, die Lebenden sehen es nicht."
    lull: "In {time} kommt der Morgen, wenn niemand mehr überlegt. Mach jetzt deinen Zug."
  screen:
    lobby: "Scanne den Code mit deinem Handy und nimm Platz."
    night: "Alle schauen auf ihr eigenes Handy und ziehen schweigend."
    day: "Besprecht euch und stimmt dann am Handy ab."

  card:
    more: Mehr
    title: Deine Karte
    hide: Verdecken
    show: Zeigen
    hidden: Karte verdeckt
    team: "Mit dir: {names}."
  tile:
    has_voted: hat gewählt
    you: du
    dead: tot
    away: abwesend
    ready: bereit
    free: freier Platz
    computer: Computer
    host: Leitung
    no_vote: ohne Stimme
    claims: "„{role}“"
    votes_for: "→ {name}"
    votes: "{count:Stimme|Stimmen}"
  button:
    join: Platz nehmen
    queue: Im nächsten Spiel mitspielen
    spectate: Mit den Toten zuschauen
    take_seat: Platz übernehmen
    again: Noch einmal spielen
    ruleset: Variante
    fill: Computer dazu
    start: Start
    leave: Platz aufgeben
    vote: Abstimmen
    abstain: Enthalten
    peace: Frieden
    retract: Widerruf
    ability: Fähigkeit
    pass: Passen
    done: Fertig
    claim: Behaupten
    unclaim: Behauptung zurückziehen
    report: Ein Ergebnis behaupten
    agree: Ja
    refuse: Nein
    cancel: Abbrechen
    close: Schließen
  ask:
    vote: "Dafür stimmen, dass {name} ausscheidet?"
    abstain: "Dafür stimmen, dass heute niemand ausscheidet?"
    peace: "Dafür stimmen, dass kein Feind unter euch ist? Mit einer Mehrheit endet das Spiel."
    pass: "Diesmal nichts tun?"
    claim: "Sag allen deine Rolle, ob wahr oder nicht:"
    report: "Sag allen, was du über diese Person erfahren hast, ob wahr oder nicht:"
    leave: "Läuft ein Spiel, scheidest du endgültig daraus aus."
    ruleset: "Stimme für die Variante, die gespielt wird."
    fill: "Wie viele sollen insgesamt mitspielen? Computer nehmen die freien Plätze."
  sheet:
    nothing: "Bei dieser Person kannst du gerade nichts tun."
    no_ability: "Du kannst gerade keine Fähigkeit einsetzen."
    findings: "Um ein Ergebnis zu behaupten, tippe auf die Person, die es betrifft."
  room:
    private: Privat
    dead: Die Toten
    to_all: An alle
    to_team: Nur an deine Seite
    to_dead: Nur an die Toten
    to_nobody: Das liest nur der Bot
    veiled: Zum Lesen Karte zeigen
    silent_night: Nachts spricht hier niemand
    silent_dead: Die Toten schweigen hier
    silent_watching: Im Spiel reden nur die Mitspielenden
    silent_outside: Zum Mitreden Platz nehmen
  lobby:
    title: Lobby
    invite: Lade Freunde ein
    share: Teilen
    copy: Link kopieren
    copied: Kopiert
    qr: Der Link als QR-Code
    sizes: "für {sizes} Personen"
    last: Rückblick auf das letzte Spiel
  ending:
    title: Spielende
    replay: Zum Rückblick
  host:
    title: Leitung
    about: "Du leitest den Tisch. Das Spiel beginnt, wenn du es startest. Du siehst nur deine eigene Karte."
    offer: "{name} den Platz von {computer} anbieten"
    skip: Vorspulen
    stop: Spiel abbrechen
    remove: Person entfernen
    ask:
      skip: "Diesen Tag oder diese Nacht jetzt beenden, als wäre die Zeit um?"
      stop: "Das Spiel ohne Ergebnis beenden und alle Karten zeigen?"
      remove: "{name} aus diesem Spiel nehmen?"
  help:
    title: Hilfe
    rules: So wird gespielt
    taps: "Tippe auf eine Person, um abzustimmen oder deine Fähigkeit einzusetzen. Verdecke deine Karte, wenn jemand mitlesen könnte. Im Chat kannst du auch jeden Befehl schreiben, etwa {prefix}hilfe."
    roles: Die Rollen dieser Variante
    settings: Dieses Gerät
    sound: Ton und Vibration zu Beginn jedes Tages und jeder Nacht
    screen: Gemeinsamen Bildschirm für den Fernseher öffnen
