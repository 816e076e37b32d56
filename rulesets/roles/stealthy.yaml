# A wolf who slips past an investigator the first time.
trait: true
pack: true
hides_once_from: investigator
