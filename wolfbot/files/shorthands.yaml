# What the documented words are short for, in the role language itself. docs/writing-roles.md
# explains the keys. `is` declares an effect's qualities, which engine/language/role.py lists.

statuses:  # only the effects below can name these
  shield:
    until: dawn
    abilities: [{when: struck, rank: 10, do: survive}]
  awake:
    until: dawn
    abilities:
      - when: struck
        rank: 10
        do:
          - survive
          - if: {how: pack}
            then: {slay: {random: {all: [pack, {not: leader}]}}, by: self, as: ambush}
            else: {slay: attacker, by: self, as: ambush}
  covered:
    until: dawn
    abilities: [{when: struck, rank: 70, do: [survive, {slay: giver, by: attacker, as: cover}]}]
  host:
    until: dawn
    abilities: [{when: attacked, rank: 90, do: {slay: giver, as: visit}}]
  marked: {tags: mark, until: [replaced, givers_new_role]}
  wounded: {tags: wound, until: dusk, absent: true, silenced: true}
  in_love:
    tags: lovers
    until: end
    abilities: [{when: {died: giver}, do: {slay: self, as: grief}}]
    endings:
      lovers:
        rank: 30
        if: {all: [alive, {giver: {all: [alive, {not: teammates}]}}, {count: anyone, most: 2}]}
        winner: lovers
        winners: [self, giver]

effects:
  protect: {when: night, takes: whom, is: harmless, do: {give: shield}}
  cover: {when: night, is: harmless, do: {give: covered}}
  stay:
    when: night
    targets: 1
    is: binds
    do:
      unless: self
      then: [{give: shield, to: self}, {give: host}, {slay: self, if: pack, as: visit}]
  mark: {takes: whom, targets: 1, is: marks, do: {give: marked}}
  link:
    when: [night, day, gallows]
    targets: 2
    is: [binds, joint]
    do:
      if: {some: second}
      then:
        - {give: in_love, to: first, by: second}
        - {give: in_love, to: second, by: first}
  ambush: {when: night, targets: 0, do: {give: awake}}
  hunt:
    when: night
    is: finds
    do:
      if: pack
      then: {slay: target, by: nobody, as: [hunt, unmasked, exposed]}
      else: {tell: self, event: cold_trail, with: {target: target}}
  stake_out:
    when: night
    takes: role
    is: finds
    do:
      tell: self
      event: watch
      with:
        target: target
        role: {noticed: {all: [target, acting]}}
        pack: {all: [target, victim, {some: {all: [pack, acting]}}]}
        wolf:
          noticed:
            all:
              - {target: victim}
              - pack
              - [leader, {all: [{none: {all: [pack, leader]}}, {random: pack}]}]
        struck: {all: [attackers, that]}
        striker: that
  charge:
    when: [day, gallows]
    is: strikes
    do:
      - {tell: all, event: charged, with: {player: self, target: target, role: self}}
      - slay
  shoot:
    when: [day, gallows]
    is: strikes
    do:
      - tell: all
        event: shot
        with: {player: self, target: target, wounded: {all: [target, {not: pack}]}}
      - if: pack
        then: {slay: target, as: exposed}
        else: [{slay: self, as: [backfired, misfire]}, {give: wounded}]

wins:  # of a loner
  lynched:
    endings:
      wanted_the_rope: {rank: 10, if: lynched, winners: {all: [lynched, teammates]}, alone: true}
  lynched_too: {wins: lynched}
  alive: {wins: alive}
  last:
    tags: [threat, outlaster]
    endings:
      last_alive:  # two rivals who are left alone must settle it between them
        rank: 40
        if:
          all:
            - alive
            - {none: {all: [outlaster, {not: teammates}]}}
            - [{count: anyone, most: 2}, {none: {not: teammates}}]

teams:  # each gets an ending of rank 70 from its `wins`; the wolves' is called parity
  wolves:
    chat: pack
    abilities: [{verb: kill, spares: pack, rank: 10, do: {attack: target, as: pack}}]

endings:  # `threatened` holds once the game has had a threat
  all_dead: {rank: 20, if: {all: [threatened, {none: anyone}]}, winner: nobody, alone: true}
  too_few:
    rank: 50
    if: {all: [{not: threatened}, {count: anyone, most: 2}]}
    winner: nobody
    alone: true
  no_wolves: {rank: 60, if: {all: [threatened, {none: threat}]}, winner: village}
