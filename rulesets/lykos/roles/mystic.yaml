# Counts the village's enemies each night.
tags: safe
abilities:
  - when: dusk
    do:
      - {tell: self, as: evil_count, say: "Alive on the wolves' or the vampires' side: {count}.", with: {count: [wolves, vampires]}}
      - {tell: self, as: stealer_count, say: "Alive and out to steal the win: {count}.", with: {count: stealer}, if: {some: {all: [stealer, [alive, dead]]}}}
