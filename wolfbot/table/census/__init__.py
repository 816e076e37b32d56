"""Which roles may still be alive, worked out from what everyone has seen."""
