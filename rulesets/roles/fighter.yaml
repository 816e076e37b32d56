# A wolf who takes his killer with him.
trait: true
pack: true
abilities:
  - {when: died, do: {kill: attacker, if: [assassin, survivalist, warrior, silver_bullet]}}
