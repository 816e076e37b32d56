# Whom a clone has chosen. A model who is a clone too hands on his own model.
status: true
secret: true
until: replaced
abilities:
  - {when: died, needs: clone, do: {give: model, to: {all: [{given: model}, {not: giver}]}, by: giver}}
