alone:
  offer: "Du bist raus, kannst aber auf dem Platz eines Computers weiterspielen. Antworte innerhalb von {time} mit ja, oder mit nein, um nur das Ende zu sehen."
  role_wanted: "Wenn du allein mit Computern spielst, bist du {role}. Das Spiel zählt dann nicht für die Rangliste."
  role_missing: "Bei dieser Rundengröße gibt es die Rolle {role.name} nicht, deshalb wird deine Karte wie üblich gezogen."
  unranked: "Das war ein Übungsspiel gegen Computer. Es zählt nicht für die Rangliste."
  record: "Übungsspiele: {name} hat {wins} von {games} gewonnen."

cannot:
  which_role: "Nenne eine Rolle dieser Variante: !setze rolle ROLLE. Die Liste bekommst du mit !rollen."
  role_needs_solitude: "Eine Rolle kannst du dir nur wünschen, wenn du allein mit Computern spielst."
