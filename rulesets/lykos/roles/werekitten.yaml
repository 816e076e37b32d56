# A wolf who seems a villager, and whom no bullet hits.
extends: wolf
tags: [wolfchat, counted, killer, nocturnal, innocent]
seems: plain
