# A wolf who looks like a villager the first time that a seer looks.
trait: true
pack: true
hides_once_from: seer
