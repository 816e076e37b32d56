"""A definition in plain words, put together from the theme's `described` lines."""
