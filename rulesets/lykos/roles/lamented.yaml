# A succubus who died in play. Her spell outlasts her, as it does not if she leaves.
status: true
secret: true
until: end
