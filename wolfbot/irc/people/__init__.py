"""Who is who on the network."""
