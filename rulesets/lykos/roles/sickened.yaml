# Has no vote tomorrow. Until the next dawn, is silenced and bad to eat.
extends: pestilence_totem
silenced: true
abilities: [{when: gained, do: {give: sidelined}}]
