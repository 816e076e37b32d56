# Spanish, model-translated. Its lines are in the folder `es`, a file for each topic.
# It says "tú", and needs neither "vosotros" nor "ustedes". No word agrees with a player's gender:
# a role has the gender of its card, whoever holds it.
name: es
description: Una aldea con hombres lobo, en español.
language: es
