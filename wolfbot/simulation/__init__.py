"""Games among computer players, on the real engine, to measure how fair a setup is."""
