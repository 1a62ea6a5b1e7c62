import io
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60)
settings.load_profile("seeded")

ROOT = Path(__file__).parents[1]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the user's own data folder."""
    monkeypatch.setenv("POETICUS_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def data():
    """Real pages, books and gold sets, which are kept outside the project."""
    folder = ROOT.parent / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the real data in ../shared/data is absent")
    return folder


@pytest.fixture
def serve():
    """Start a loopback server and return its address.

    `answer(request)` returns a body, or (status, headers, body), or None if it has written the
    reply itself. Pass an ssl.SSLContext for HTTPS.
    """
    servers = []

    def start(answer, tls=None):
        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                try:
                    reply = answer(self)
                    if reply is None:
                        return
                    status, headers, body = reply if isinstance(reply, tuple) else (200, {}, reply)
                    self.send_response(status)
                    for name, value in {"Content-Length": len(body), **headers}.items():
                        self.send_header(name, str(value))
                    self.end_headers()
                    self.wfile.write(body)
                except ConnectionError:
                    pass  # The client gave up, as some tests mean it to.

            def log_message(self, *args):
                pass

        server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        servers.append(server)
        return f"{'https' if tls else 'http'}://127.0.0.1:{server.server_port}"

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture(scope="session")
def example():
    return ROOT / "examples" / "seed-bank.txt"


@pytest.fixture(scope="session")
def poet():
    from poeticus import Poet

    return Poet()


@pytest.fixture(scope="session")
def inspiration(poet, example):
    return poet.read(example)


@pytest.fixture
def run(monkeypatch, capfd):
    """Run the command line in this process; returns (status, standard output, standard error)."""
    from poeticus.cli import main

    def invoke(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "argv", ["poeticus", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        with pytest.raises(SystemExit) as stop:
            main()
        return (stop.value.code, *capfd.readouterr())

    return invoke
