"""A real Caddy and a real nginx on loopback, set up from the very files that users are given."""

import os
import re
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from server.hosting import PATIENCE, until

ROOT = Path(__file__).parents[2]
NAME = "cards.example"
# Its own certificates, and no socket but the one.
CADDY = """{
    admin off
    local_certs
    skip_install_trust
    auto_https disable_redirects
    default_bind 127.0.0.1
    servers {
        protocols h1 h2
    }
}
import %s
"""
NGINX = "daemon off; master_process off; pid pid; events {} http { access_log off; %s %s }"


def program(name):
    found = shutil.which(name) or shutil.which(name, path="/usr/sbin")
    if found is None and os.environ.get("DOZEN_REQUIRE_BROWSER") == "1":
        pytest.fail(f"Every test is required, and this needs {name}.")
    return found or pytest.skip(f"This needs {name}.")


def caddy(folder, port, upstream):
    (folder / "Caddyfile").write_text(CADDY % f'"{ROOT / "deploy/Caddyfile"}"')
    env = {"DOZEN_DOMAIN": f"{NAME}:{port}", "DOZEN_UPSTREAM": f"127.0.0.1:{upstream}"}
    env |= dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(folder))
    return [program("caddy"), "run"], env, folder / "caddy/pki/authorities/local/root.crt"


def nginx(folder, port, upstream):
    making = "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem"
    names = ["-subj", f"/CN={NAME}", "-addext", f"subjectAltName=DNS:{NAME}"]
    command = [program("openssl"), *making.split(), *names]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    server = re.search(
        r"(?s)```nginx(.*?)```", (ROOT / "docs/hosting/server.md").read_text("utf-8")
    )[1]
    server = server.replace("443", f"127.0.0.1:{port}").replace(":8000", f":{upstream}")
    server = server.replace(f"/etc/ssl/{NAME}", str(folder))
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = " ".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(NGINX % (scratch, server))
    command = [program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
    return command, {}, folder / "fullchain.pem"


@contextmanager
def running(proxy, folder, upstream):
    """Yields the proxy's port, and a TLS context that trusts it alone."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command, env, authority = proxy(folder, port, upstream)

    def trust():
        assert process.poll() is None
        with suppress(OSError), socket.create_connection(("127.0.0.1", port), PATIENCE) as plain:
            context = ssl.create_default_context(cafile=authority)
            context.wrap_socket(plain, server_hostname=NAME).close()
            return context

    with subprocess.Popen(command, cwd=folder, env=env) as process:
        try:
            yield port, until(trust)
        finally:
            process.kill()
