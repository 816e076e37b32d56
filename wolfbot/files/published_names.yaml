# How published setups name roles.

# Words before a name that say only that the role is the usual one.
prefixes: [town, village, vanilla, simple, ordinary, plain, regular, normal, the, a, an]

# Each of ours, with what other games call it.
names:
  villager: [townie, vt, townsperson, townsfolk, townspeople, citizen, civilian, vanilla, town]
  werewolf: [mafia, mafioso, mafiosi, goon, mafia_goon, vanilla_mafia]
  hag: [mafia_roleblocker, mafia_role_blocker, wolf_roleblocker, werewolf_roleblocker]
  werekitten: [godfather, mafia_godfather]
  seer: [fortune_teller]
  cupid: [cupido, amor]
  cursed: [miller]
  fool: [tanner]
  lookout: [watcher]

# Names that mean another role in another game: what ours does, and then the other.
twins:
  hunter: [hunts a player each night, avenger, takes someone with him when he dies]
  roleblocker: [is on the village's side, hag, is a wolf]
  bodyguard: [dies in his ward's place, doctor, shields a player at no risk]
  angel: [stops a lynch, doctor, shields a player at night]
  mayor: [has two votes, prince, survives his lynching]
  assassin: [kills at night, avenger, takes someone with him when he dies]
  investigator: [watches a house, cop, learns who is a wolf]
  cursed: [only seems a wolf, lycan, turns wolf when he is attacked]
  lycan: [turns wolf when he is attacked, cursed, only seems a wolf]
  jester: [wins by being lynched while the game goes on, fool, ends the game that way]
