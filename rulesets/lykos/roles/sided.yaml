# Holds the side that a turncoat has chosen.
status: true
secret: true
until: [replaced, new_role]
wins: {all: [{won: that}, {not: entranced}]}
