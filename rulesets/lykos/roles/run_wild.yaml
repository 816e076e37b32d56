# A wild child who has turned is still taken for one.
status: true
secret: true
until: end
seems: wild_child
dies_as: wild_child
