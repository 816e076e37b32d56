page:
  footer: "Spielleitung: {program}"
  caption: "Spiel {number} in {channel}: {ruleset}, {players:Person|Personen}, {time}"
  seen_by: "{caption}, aus der Sicht von {name}"
  private: "[an {names}] {text}"
  game: "Spiel {number}"
  players: "{count:Person|Personen}"
  victory: "Sieg für {winner.akkusativ}"
  no_result: Ohne Wertung
  won: gewonnen
  title: {night: "Nacht {number}", day: "Tag {number}"}
  short_title: {night: "N{number}", day: "T{number}"}
  secret: geheim
  became: "{player} war von nun an {role}."
  told: "{names} {names?erfuhr|erfuhren}:"

  cast: Die Besetzung
  lover: verliebt
  died_in: {night: "{fate}, Nacht {number}", day: "{fate}, Tag {number}"}
  fate:
    survived: Überlebt
    night: Getötet
    unmasked: Entlarvt
    lynched: Gelyncht
    slain: Niedergestreckt
    avenged: Mitgerissen
    backfired: Fehlschuss
    left: Ausgestiegen
    absent: Verschollen
    idle: Verstummt
    removed: Entfernt

  attack: "Angriff auf {victim}"
  no_attack: Kein Angriff
  chosen_by: "Gewählt von {names}"
  carrier: "{player} wurde losgeschickt"
  survived: überlebt
  blocked: blockiert
  no_moves: "Das Spiel war vorbei, bevor etwas geschah."

  claims: Behauptungen
  no_claims: "Heute keine."
  untrue: unwahr
  talk: Diskussion
  votes: Abstimmung
  no_votes: "Heute keine."
  votes_for: "wählt →"
  total: Summe
  silent: "Nicht abgestimmt: {names}."
  legend: "Die Zahlen zeigen die Reihenfolge der Stimmen. Ein leerer Kreis ist eine geänderte oder zurückgezogene Stimme."

  cause:
    pack: "Beim nächtlichen Angriff getötet."
    attack: "Getötet von {other} ({role})."
    hunt: "Zur Strecke gebracht von {other} ({role})."
    ambush: "In den Hinterhalt von {other} ({role}) geraten."
    reaction: "Mitgerissen durch die Karte von {other} ({role})."
    grief: "Aus Kummer um {other} ({role}) gestorben."
    cover: "Fing einen Angriff auf {other} ({role}) ab."
    visit: "Beim Besuch bei {other} ({role}) gestorben."
    own_ability: "An der eigenen Fähigkeit gestorben."
    misfire: "Der Schuss auf {other} ({role}) ging nach hinten los."

site:
  replay_link: "Spielverlauf: {url}"
  address: "Regeln, Statistiken und Spielverläufe: {url}"
  hint: "Wenn dein Name dort nicht stehen soll: !webseite aus."
  left_out: "Du erscheinst nicht mehr auf der Webseite: Du hast dort keine Seite, und die Spielverläufe nennen deinen Namen nicht. Rückgängig mit: !webseite an."
  listed: "Dein Name und deine Bilanz stehen wieder auf der Webseite."
  none: "Für diesen Channel kenne ich keine Webseite."

  menu:
    index: Start
    play: Anleitung
    rulesets: Varianten
    leaderboard: Rangliste
    players: Mitspielende
    games: Spiele

  home:
    title: "Die Spiele in {channels}"
    tagline: "Ein Spiel mit geheimen Rollen und offenem Streit, gespielt im IRC."
    invitation: Spiel mit
    top: Die Besten
    latest: Die letzten Spiele
    more_help: Regeln, Befehle und Rollen
    more_top: Die ganze Rangliste
    more_games: Alle Spiele

  play:
    title: "So spielst du in {channel} mit"
    connect: "Verbinde einen beliebigen IRC-Client mit {server} und betritt {channel}."
    enter: "Betritt {channel} mit einem beliebigen IRC-Client."
    open: "{channel} betreten"
    open_with: "Der Link öffnet sich in einem IRC-Client wie HexChat, Halloy oder Goguma. Installiere zuerst einen."
    log_in: "Melde dich zuerst mit deinem Account im Netzwerk an."
    join: "Schreib !mitspielen, um Platz zu nehmen, und !start, sobald genug Leute da sind."
    card: "{bot} schickt dir privat deine Karte und sagt dir, was zu tun ist."
    joining: Einsteigen
    game: Das Spiel
    commands: Befehle
    roles: Rollen
    privacy: Dein Name auf dieser Webseite
    leave_out: "Beendete Spiele werden hier mit den Nicks der Mitspielenden veröffentlicht. Wenn du das nicht möchtest, schreib im Channel !webseite aus."

  rulesets:
    usual: Standard
    sizes: "{sizes} Personen"
    choose: "Um diese Variante zu spielen, schreib in der Lobby !variante {name}."
    retired: "Diese Variante wird hier nicht mehr gespielt."
    setups: Die Besetzung
    drawn: "{count} zufällig gezogen"
    aside: "Davon {count?wird|werden} {count} ungesehen beiseitegelegt."
    others: Die übrigen Karten
    results: Bisherige Ergebnisse
    people_only: "Gezählt werden nur Spiele ohne Computer."

  leaderboard:
    month: "Dieser Monat ({month})"
    all_time: Ewige Rangliste
    computers: Mit Computern
    rating: "Alle beginnen bei {start}. Ein Sieg zählt mehr, wenn deine Seite bei dieser Rundengröße selten gewinnt oder die Gegenseite stark ist. Spiele mit Computern werden getrennt gewertet."

  player:
    record: Bilanz
    chart: Verlauf der Wertung
    chart_text: "Die Wertung ging in {games:Spiel|Spielen} von {first} auf {last}."
    sides: Siege nach Seite
    roles: Siege nach Rolle
    latest: Letzte Spiele
    lost: verloren
    unnamed: "Person {number}"

  games:
    range: "Spiele {first} bis {last}"
    computers: "mit {count:Computer|Computern}"
    damaged: "Die Aufzeichnung dieses Spiels ist beschädigt, deshalb lässt sich der Verlauf nicht zeigen."

  column:
    rank: "Platz"
    player: Name
    players: Personen
    rating: Wertung
    games: Spiele
    wins: Siege
    share: Siegquote
    streak: Siege in Folge
    best_streak: Beste Serie
    game: Spiel
    date: Datum
    channel: Channel
    ruleset: Variante
    role: Rolle
    result: Ergebnis
  game_count: "{count:Spiel|Spiele}"
  percent: "{number}\u00a0%"
  no_games: "Bisher wurde kein Spiel beendet."
