roles:
  witch:
    does: "Each night you are shown the victim before you choose. Once each: heal NAME to shield anyone, poison NAME to kill."
    more: "You may heal yourself. Say done to keep a potion for later."
    heal:
      prompt: "You can still shield someone, once: heal NAME, or pass."
      ask: "Heal {target}?"
      chosen: "You will heal {target}."
      deed: "{player} healed {target}"
    poison:
      prompt: "You can still kill someone, once: poison NAME, or pass."
      ask: "Poison {target}?"
      chosen: "You will poison {target}."
      deed: "{player} poisoned {target}"
  avenger:
    does: "When you die, you may take one player with you. I will ask you then: shoot NAME."
    shoot:
      prompt: "Whom will you take with you? shoot NAME, or pass."
      ask: "Shoot {target}?"
      chosen: "You take aim at {target}."
      deed: "{player} shot {target}"
