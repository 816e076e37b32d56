# A wolf who counts the village's helpers each night.
extends: wolf
abilities:
  - when: dusk
    do:
      - {tell: self, as: safe_count, say: "Alive with a role that helps the village: {count}.", with: {count: safe}}
      - {tell: self, as: stealer_count, say: "Alive and out to steal the win: {count}.", with: {count: stealer}, if: {some: {all: [stealer, [alive, dead]]}}}
      - {tell: self, as: vampire_count, say: "Alive on the vampires' side: {count}.", with: {count: vampires}, if: {some: {all: [vampires, [alive, dead]]}}}
