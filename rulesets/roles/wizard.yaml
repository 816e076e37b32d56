# A wolf who looks for the seer each night.
trait: true
pack: true
abilities:
  - {verb: scry, spares: pack, do: {scry: seer}}
