"""The IRC front: connection, who is who, channel modes, side channels and the paced outbox."""
