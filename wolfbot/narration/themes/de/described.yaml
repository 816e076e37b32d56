# A role of unknown gender takes no article. Each effect is a main clause, and keeps its word order.
described:
  a: "{name}"
  card: "Du bist {role}."
  trait_card: "Außerdem bist du {role}."
  help: "Angenommen, du bist {role}."
  name: NAME
  team:
    village: "Du gewinnst mit dem Dorf."
    pack: "Du gehörst zum Rudel. Schreib mir nachts: {command}."
    wolves: "Du gewinnst mit den Wölfen, gehörst aber nicht zum Rudel."
  wins:
    lynched: "Wirst du gelyncht, gewinnst du allein."
    lynched_too: "Wirst du gelyncht, gewinnst du mit, egal welche Seite siegt."
    alive: "Lebst du am Ende noch, gewinnst du mit, egal welche Seite siegt."
    last: "Überlebst du alle bis auf eine Person, gewinnst du allein."
  leads: "Du bestimmst das Opfer des Rudels."
  knows: "Du kennst alle anderen mit der Rolle {role.name}."
  knows_pack: "Du erfährst, wer die Wölfe sind."
  seems: "Wer dich prüft, sieht {role.akkusativ}."
  hides_once_from: "Beim ersten Mal täuschst du {role.akkusativ}."

  ability: "{when} kannst du „{command}“ schreiben: {effects.capital}."
  reaction: "{when}: {effects.capital}."
  when:
    night: nachts
    first_night: in der ersten Nacht
    day: tagsüber
    gallows: in der Pause nach einem Urteil
    any: jederzeit
    attacked: wenn dich das Rudel angreift
    struck: wenn dich nachts jemand angreift
    lynched: wenn du gelyncht wirst
    died: wenn du stirbst
    death_of: "beim Tod {role.genitiv}"
    death_of_mark: wenn die von dir markierte Person stirbt
    death_of_pack: wenn der letzte Wolf stirbt
  limit:
    each: "Das gilt für beide."
    open: "Tagsüber sehen alle, dass du es warst."
    once: "Das geht nur einmal."
    uses: "Das geht {uses}-mal."
    from_day: "Das gilt erst ab Tag {start}."
    from_night: "Das gilt erst ab Nacht {start}."
    odd: "Das gilt nur in ungeraden Nächten."
    even: "Das gilt nur in geraden Nächten."
    self: "Du darfst dich selbst wählen."
    no_repeat: "Du darfst niemanden zwei Nächte hintereinander wählen."
    spares_pack: "Du kannst keinen Wolf wählen."
    spares_siblings: "Deine Geschwister kannst du nicht wählen."

  effect:
    kill: "du tötest {whom}"
    kill_attack: "du greifst {whom} an"
    kill_self: "du stirbst"
    protect: "du schützt {whom} vor Angriffen"
    cover: "du stirbst bei einem Angriff auf diese Person an ihrer Stelle"
    block: "du hinderst {whom} am Handeln"
    stay: "du übernachtest bei dieser Person und entgehst Angriffen auf dich, stirbst aber, wenn sie ein Wolf ist oder das Rudel sie tötet"
    inspect_role: "du erfährst die Rolle dieser Person"
    inspect_side: "du erfährst, ob diese Person ein Wolf ist"
    track: "du erfährst, wen diese Person besucht"
    watch: "du erfährst, wer diese Person besucht"
    mark: "du markierst diese Person"
    link: "die beiden werden ein Liebespaar, das gemeinsam stirbt"
    become: "diese Person bekommt die Rolle {role.name}"
    become_self: "du bekommst die Rolle {role.name}"
    survive: "du überlebst"
    reveal: "diese Person erfährt deine Rolle"
    reveal_self: "alle erfahren deine Rolle"
    votes: "du hast von da an {number:Stimme|Stimmen}"
    votes_0: "du hast von da an keine Stimme mehr"
    ambush: "du überlebst jeden Angriff und tötest die angreifende Person"
    charge: "du tötest {whom} vor aller Augen und zeigst deine Rolle"
    hunt: "diese Person wird entlarvt und stirbt, falls sie ein Wolf ist"
    pardon: "du verhinderst die Hinrichtung"
    scry: "du erfährst, ob diese Person {role} ist"
    shoot: "du tötest einen Wolf, alle anderen verwundest du nur und stirbst dann selbst"
    stake_out: "du erfährst die Rolle dieser Person, falls sie handelt, und ob sie Besuch vom Rudel oder von {role.dativ} hatte"
  whom:  # in the accusative
    target: diese Person
    both: beide
    self: dich selbst
    attacker: die angreifende Person
    mark: die von dir markierte Person
    neighbours: die beiden neben dir
  if: "{effect}, vorausgesetzt, {who} {what}"
  unless: "{effect}, es sei denn, {who} {what}"
  chance: "{effect} (in {percent} % der Fälle)"
  who:
    target: die gewählte Person ist
    self: du bist
    attacker: die angreifende Person ist
    attacker_or_mark: die Person, die dich getötet hat (sonst die von dir markierte), ist
    other: die gestorbene Person ist
    mark: die von dir markierte Person ist
  is: "{role}"
  is_village: auf der Seite des Dorfes
  is_wolves: auf der Seite der Wölfe
  is_alone: auf keiner Seite
  is_pack: ein Wolf
  is_victim: das Opfer des Rudels

  # An admin's verb cannot be conjugated, so it is quoted as the command that it is.
  prompt: "Du kannst „{command}“ schreiben: {effects.capital}."
  prompt_or_pass: "Du kannst „{command}“ schreiben: {effects.capital}. Mit „passe“ hebst du dir das auf."
  ask: "Du wählst „{verb} {targets}“."
  ask_alone: "Du wählst „{verb}“."
  chosen: "Dein Zug: „{verb} {targets}“."
  chosen_alone: "Dein Zug: „{verb}“."
  deed: "{player} wählte „{verb} {targets}“"
  deed_alone: "{player} wählte „{verb}“"
