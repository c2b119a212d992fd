"""Runs the configurations in docs/deploying.md, with only their addresses and paths changed."""

import re
import shutil
import socket
import ssl
import subprocess
import sys
from contextlib import closing
from http.client import HTTPSConnection
from pathlib import Path
from urllib.parse import urlencode

import pytest

from tests.browser.conftest import unavailable
from tests.servers import PASSWORD, ROOT, Process, Site, Visitor, free_port, wait_for
from tests.trains_site.tournaments.inputs import finishes, sample_files

# Stands in for the system's nginx.conf.
MAIN = """
daemon off; master_process off; pid nginx.pid;
events {}
http {
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path other; scgi_temp_path other; uwsgi_temp_path other;
    include gamesite.conf;
}
"""
CERTIFY = (
    "req -x509 -noenc -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=test "
    "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
)


def program(name):
    path = shutil.which(name) or shutil.which(name, path="/usr/sbin")
    return path or unavailable(f"This needs {name}.")


def documented(language, changes):
    manual = (ROOT / "docs" / "deploying.md").read_text(encoding="utf-8")
    [text] = re.findall(f"(?s)```{language}\n(.*?)```", manual)
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, new)
    return text


class Proxy:
    def __init__(self, site, folder):
        subprocess.run([program("openssl"), *CERTIFY.split()], cwd=folder, check=True)
        self.tls = ssl.create_default_context(cafile=folder / "fullchain.pem")
        self.site = site
        self.folder = folder
        self.port = free_port()
        self.url = f"https://127.0.0.1:{self.port}"

    def start(self):
        changes = {
            "listen 80": f"listen 127.0.0.1:{free_port()}",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "/etc/letsencrypt/live/games.example.org": str(self.folder),
            "http://127.0.0.1:8000": self.site.url,
        }
        (self.folder / "gamesite.conf").write_text(documented("nginx", changes))
        (self.folder / "nginx.conf").write_text(MAIN)
        command = [program("nginx"), "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]
        self.site.processes.append(nginx := Process(command, {}))
        wait_for(lambda: self._is_listening() or nginx.popen.poll() is not None)
        assert nginx.popen.poll() is None, nginx.output

    def visitor(self):
        return Visitor(self.url, self.tls)

    def _is_listening(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", int(self.port))) == 0


@pytest.fixture(scope="module")
def proxy(tmp_path_factory):
    program("nginx")
    folder = tmp_path_factory.mktemp("nginx")
    with Site(folder / "data") as site:
        proxy = Proxy(site, folder)
        site.environment["GAMESITE_PUBLIC_URL"] = proxy.url
        server = site.serve()
        proxy.start()
        yield proxy
        assert "Traceback" not in server.output, server.output


def test_an_admin_signs_in_and_uploads_more_than_nginx_takes_by_default(proxy):
    admin = proxy.visitor()
    assert admin.post("/accounts/login/", username="admin", password=PASSWORD).path == "/"
    assert admin.cookie("sessionid").secure
    files = sample_files()
    files["map"] += b" " * 2_000_000
    assert finishes(admin, admin.post("/tournaments/new/", **files).path)


def test_a_move_is_signalled_over_a_secure_socket(proxy):
    ann = proxy.visitor()
    game = ann.post("/bulls-and-cows/", secret="4271")
    with ann.watch(game) as live:
        after = ann.post(f"{game.path}guess/", guess="1234")
        assert "1 bull, 2 cows" in after.text
        wait_for(lambda: f'data-topics="{live.recv(timeout=30)}"' in after.text)


@pytest.mark.skipif(sys.platform != "linux", reason="This needs a second loopback address.")
def test_a_failed_sign_in_counts_against_the_visitors_own_address_whatever_it_claims(proxy):
    token = "a" * 32
    form = urlencode({"username": "nobody", "password": "x", "csrfmiddlewaretoken": token})
    headers = {
        "Content-Type": "application/x-www-form-urlencoded",
        "Cookie": f"csrftoken={token}",
        "Origin": proxy.url,
        "X-Forwarded-For": "127.0.0.3",
    }
    options = {"context": proxy.tls, "source_address": ("127.0.0.2", 0)}
    with closing(HTTPSConnection("127.0.0.1", int(proxy.port), **options)) as connection:
        connection.request("POST", "/accounts/login/", form, headers)
        assert connection.getresponse().status == 200
    assert proxy.site.run("axes_list_attempts").split()[:2] == ["127.0.0.2", "nobody"]


def test_systemd_finds_no_fault_in_the_unit(tmp_path):
    unit = tmp_path / "gamesite.service"
    unit.write_text(documented("ini", {"/opt/gamesite/bin": str(Path(sys.executable).parent)}))
    check = subprocess.run([program("systemd-analyze"), "verify", unit], capture_output=True)
    assert (check.returncode, check.stderr) == (0, b"")
