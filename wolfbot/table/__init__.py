"""A channel's lobby, seats, clocks and commands. It knows no transport.

A front (IRC, the terminal, a script) tells the `Tables` what people say and how time passes,
and is handed `Line`s to deliver.
"""
