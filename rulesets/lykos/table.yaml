# What all of lykos's modes share. Their roles are in the folder beside this file, and use these tags:
#   wolfchat   shares the wolves' chat         safe       helps the village, as a wolf mystic counts
#   counted    counts for the wolves' parity   spy        finds things out, as a sorcerer sees
#   killer     has a say in the pack's victim  nocturnal  is up at night
#   stealer    can take the win for itself     ominous, innocent, changing, deadly: for the templates' `fits`
words: lykos  # the themes word these roles apart from ours of the same ids
rules:
  first_phase: night
  lynch: majority
  confirm: false
  at_deadline: leader
  abstain: once
  abstain_needs: half
  pack_choice: most
  stalemate: false
  deaths: in_turn
  night_talk: true
timers: {day: 720, small_day: 520, night: 120}
stock: {wolf: wolf}
blind_pool: []
ability_pool: []

teams:
  wolves:
    chat: wolfchat
    threat: killer
    abilities:
      - verb: kill
        needs: {all: [killer, {none: {all: [[mourned, rotting], dead]}}]}
        spares: wolfchat
        rank: 60
        do: {attack: target, as: [pack, house]}
      - verb: kill  # after a cub's death
        targets: 2
        needs: {all: [killer, {some: {all: [mourned, dead]}}, {none: {all: [rotting, dead]}}]}
        spares: wolfchat
        rank: 60
        do: {attack: target, as: [pack, house]}
    wins:
      all:
        - {count: {all: [counted, {not: absent}]}, least: {half: {not: absent}}}
        - {none: {all: [vampire, {not: absent}]}}
  vampires:
    name: the vampires
    chat: vampire
    wins:
      all:
        - {count: {all: [vampire, {not: absent}]}, least: {half: {not: absent}}}
        - {none: {all: [counted, {not: absent}]}}

endings:
  all_dead: {rank: 5, if: {none: anyone}, winner: nobody}

pools:  # a role that is listed twice, or as `2x`, is twice as likely
  shaman_totems: [death_totem, protection_totem, silence_totem, revealing_totem, desperation_totem,
    impatience_totem, pacifism_totem, influence_totem]
  wolf_shaman_totems: [protection_totem, silence_totem, impatience_totem, pacifism_totem, lycanthropy_totem,
    luck_totem, retribution_totem, misdirection_totem, deceit_totem]
  crazed_shaman_totems: [death_totem, protection_totem, silence_totem, revealing_totem, desperation_totem,
    impatience_totem, pacifism_totem, influence_totem, narcolepsy_totem, exchange_totem, lycanthropy_totem,
    luck_totem, pestilence_totem, retribution_totem, misdirection_totem, deceit_totem]
  fates: [doomed, moonstruck, sickened]
  forgotten_roles: [seer, oracle, augur, detective, investigator, prophet, mystic, insomniac, harlot,
    guardian_angel, bodyguard, hunter, vigilante, shaman, matchmaker, doctor, priest, village_drunk,
    mad_scientist, lycan, wild_child, clone, time_lord, vengeful_ghost, blessed_villager, wolf, werecrow,
    werekitten, tough_wolf, alpha_wolf, wolf_cub, wolf_shaman, wolf_mystic, wolf_gunner, fallen_angel,
    doomsayer, traitor, hag, sorcerer, warlock, cult_leader, minion, jester, crazed_shaman,
    master_of_teleportation, turncoat, dullahan]
  # Never drawn from. It lets the prophet name these in any mode.
  other_roles: [amnesiac, cultist, thrall, gunner, sharpshooter, mayor]
