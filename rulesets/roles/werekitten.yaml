# A wolf who seems a villager.
extends: werewolf
seems: villager
