"""A channel's lobby, seats, clocks and commands. It knows no transport.

A front (IRC, the terminal, a script) tells the `Tables` what its people say and do, and is handed
`Notice`s to put into words and deliver.
"""
