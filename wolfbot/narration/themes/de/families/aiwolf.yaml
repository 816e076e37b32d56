# Model-written. No native speaker has checked it.
roles:
  werewolf:
    does: "Wähle ab Nacht 2 mit dem Rudel ein Opfer: töte NAME."
    more: "Angegriffen wird, wer am häufigsten genannt wurde."
    kill:
      prompt: "Wähle das Opfer dieser Nacht: töte NAME."
      ask: "Du willst {targets.akkusativ} töten."
      chosen: "Du hast {targets.akkusativ} gewählt."
      deed: "{player} will {targets.akkusativ}"
  seer:
    does: "Schreib jede Nacht: sieh NAME. Am Morgen erfährst du, ob diese Person ein Wolf ist."
    more: "Der Besessene ist keiner."
  medium:
    name: Medium
    a: das Medium
    does: "Nach jeder Hinrichtung erfährst du, ob diese Person ein Wolf war."
  bodyguard:
    does: "Ab Nacht 2 darfst du jemand anderen vor Angriffen bewahren: schütze NAME."
  possessed:
    name: Besessener
    a: der Besessene
    does: "Du gewinnst mit den Wölfen, bist aber keiner. Du kennst sie nicht, und sie kennen dich nicht."

verbs:
  see:
    prompt: "Wen willst du durchschauen? Schreib: sieh NAME."
    ask: "Du willst {target} durchschauen."
    chosen: "Du richtest den Blick auf {target}."
    deed: "{player} durchschaute {target}"
  guard:
    prompt: "Wen beschützt du? Schreib: schütze NAME, oder passe."
    ask: "Du willst {target} beschützen."
    chosen: "Du hältst bei {target} Wache."
    deed: "{player} beschützte {target}"

forms:
  akkusativ:
    medium: das Medium
    possessed: den Besessenen
  dativ:
    medium: dem Medium
    possessed: dem Besessenen
  genitiv:
    medium: des Mediums
    possessed: des Besessenen
