"""A throwaway certificate authority for one server and its clients."""

import hashlib
import ssl
from dataclasses import dataclass
from pathlib import Path

import trustme

from .ports import HOST


@dataclass(frozen=True)
class ClientCertificate:
    file: Path  # the key and the certificate, in one PEM
    fingerprint: str  # SHA-256, in hex


class Certificates:
    def __init__(self, folder: Path, server_name: str = HOST) -> None:
        self._folder = folder
        self._authority = trustme.CA()
        self.ca_file = folder / "ca.crt"
        self._authority.cert_pem.write_to_path(self.ca_file)
        server = self._authority.issue_cert(server_name)
        server.cert_chain_pems[0].write_to_path(folder / "server.crt")
        server.private_key_pem.write_to_path(folder / "server.key")
        # ngIRCd may read them after it has dropped root.
        for name in ("server.crt", "server.key"):
            (folder / name).chmod(0o644)

    def issue_client(self, name: str) -> ClientCertificate:
        issued = self._authority.issue_cert(f"{name}@example.test")
        file = self._folder / f"client-{name}.pem"
        issued.private_key_and_cert_chain_pem.write_to_path(file)
        encoded = ssl.PEM_cert_to_DER_cert(issued.cert_chain_pems[0].bytes().decode())
        return ClientCertificate(file, hashlib.sha256(encoded).hexdigest())

    def client_context(self, certificate: ClientCertificate | None = None) -> ssl.SSLContext:
        context = ssl.create_default_context(cafile=self.ca_file)
        if certificate:
            context.load_cert_chain(certificate.file)
        return context
