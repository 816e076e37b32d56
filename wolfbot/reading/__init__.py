"""Reads what people type: the arguments of commands, claims and talk.

The grammar here knows kinds of word, and the theme says which words are of each kind. A line
becomes `words`, those become `clauses`, and `talk` finds the acts in them. Anything that could mean
two things is not read at all.
"""
