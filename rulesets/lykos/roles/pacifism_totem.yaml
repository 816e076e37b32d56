extends: totem
ballot: abstain
