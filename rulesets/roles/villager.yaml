# No ability but a vote.
team: village
