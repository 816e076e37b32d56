"""People who play on a page, as IRC sees them."""
