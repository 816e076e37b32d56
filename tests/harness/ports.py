"""Loopback ports that stay ours, across parallel workers and while a server restarts."""

import random
import socket

HOST = "127.0.0.1"
# Below the range that the kernel hands to outgoing connections.
CANDIDATES = range(15000, 32000)


class ReservedPort:
    """Holds the UDP port of the same number, as a lock that dies with this process."""

    def __init__(self) -> None:
        # Not the shared generator, which a seeded test would make the same in every worker.
        for number in random.SystemRandom().sample(CANDIDATES, 200):
            lock = socket.socket(type=socket.SOCK_DGRAM)
            try:
                lock.bind((HOST, number))
                with socket.socket() as trial:
                    trial.bind((HOST, number))
            except OSError:
                lock.close()
            else:
                self.number, self._lock = number, lock
                return
        raise OSError("no free port on loopback")

    def release(self) -> None:
        self._lock.close()


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0
