# Appended to the runtime's ssl. OpenSSL looks for certificates in the folder where it was built,
# which no player has.
import _ssl
import os
import sys
from pathlib import Path
from ssl import SSLContext

_LINUX_BUNDLES = (
    "/etc/ssl/certs/ca-certificates.crt",  # Debian, Ubuntu, Arch and SteamOS
    "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem",  # Fedora
    "/etc/ssl/ca-bundle.pem",  # openSUSE
)
_load_named_by_environment = SSLContext.set_default_verify_paths


def _load_trusted_certificates(context: SSLContext) -> None:
    """Those that the environment names, or else the system's on Linux, or else Mozilla's.

    On Windows, Python adds the system's store, which lacks a root until a browser has needed it.
    """
    if os.environ.get("SSL_CERT_FILE") or os.environ.get("SSL_CERT_DIR"):
        return _load_named_by_environment(context)
    systems = map(Path, _LINUX_BUNDLES if sys.platform == "linux" else ())
    mozillas = Path(_ssl.__file__).with_name("cacert.pem")
    return context.load_verify_locations(next(filter(Path.is_file, systems), mozillas))


SSLContext.set_default_verify_paths = _load_trusted_certificates  # type: ignore[assignment]
