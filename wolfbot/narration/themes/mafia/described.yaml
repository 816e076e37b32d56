described:
  team:
    village: "You win with the town."
    pack: "You are family: at night, reply {command}."
    wolves: "You win with the mob, but are not family."
  wins:
    lynched: "You win, alone, if you get the chair."
    lynched_too: "If you get the chair, you share anyone's win."
  leads: "Your choice of victim is the mob's."
  knows_pack: "You are told who the mobsters are."
  when:
    attacked: if the mob attacks you
    agreed: once the mob has agreed on a victim
    lynched: if you get the chair
    lynch_of_any: when another player is sent to the chair
    death_of_pack: when the last mobster dies
  limit:
    spares_pack: "You cannot choose a mobster."
  effect:
    stay: "you stay with them, safe from attacks on you, but die if they are a mobster or the mob kills them"
    inspect_side: "you learn whether they are a mobster"
    hunt: "they are unmasked and die if they are a mobster"
    pardon: "you call off the execution"
    shoot: "you kill a mobster, but wound anyone else and die yourself"
    stake_out: "you learn their role if they act, and whether the mob or {role} came"
    inspect_side_other: "you check {whom}, and learn whether they are a mobster"
  is_village: of the town
  is_wolves: on the mob's side
  is_pack: a mobster
  is_victim: the mob's victim
  filter:
    lynched: "sent to the chair"
  fact:
    how_pack: "it is the mob's doing"
