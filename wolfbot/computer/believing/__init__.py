"""Who is likely to be a wolf, from claims, findings and votes."""
