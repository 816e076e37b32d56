described:
  team:
    village: "You win with the crew."
    pack: "You are one of the brood: at night, reply devour NAME."
    wolves: "You win with the mimics, but are not one of the brood."
  wins:
    lynched: "You win, alone, if you are ejected."
    lynched_too: "If you are ejected, you share anyone's win."
  leads: "Your choice of victim is the brood's."
  knows_pack: "You are told who the mimics are."
  when:
    attacked: if the brood attacks you
    agreed: once the brood has agreed on a victim
    lynched: if you are ejected
    lynch_of_any: when another player is ejected
    death_of_pack: when the last mimic dies
  limit:
    spares_pack: "You cannot choose a mimic."
  effect:
    stay: "you stay with them, safe from attacks on you, but die if they are a mimic or the brood kills them"
    inspect_side: "you learn whether they are a mimic"
    hunt: "they are unmasked and die if they are a mimic"
    pardon: "you call off the ejection"
    shoot: "you kill a mimic, but wound anyone else and die yourself"
    stake_out: "you learn their role if they act, and whether the brood or {role} came"
    inspect_side_other: "you check {whom}, and learn whether they are a mimic"
  is_village: of the crew
  is_wolves: on the mimics' side
  is_pack: a mimic
  is_victim: the brood's victim
  filter:
    lynched: "ejected"
  fact:
    how_pack: "it is the brood's doing"
