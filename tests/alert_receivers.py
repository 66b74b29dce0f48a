"""Stand-ins on the loopback for a webhook and for the push services, and a browser's side of a subscription."""

import json
import os
import secrets
import sys
import threading
import time
from base64 import urlsafe_b64encode
from collections import defaultdict
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.servers import QUICK_SKYLINE, ApiGame, Server, eventually

WEBHOOK_SECRET = "s3cret-topic"
# The server's HTTP transport is replaced by one that takes every request to the stand-in, so none leaves this machine.
_PRELUDE = """
import httpx, app.tables.alerts.pacing as pacing, app.tables.seats.presence as presence
pacing.AT_ONCE, pacing.FIRST_WAIT, presence.GRACE = 10_000, 0.05, 0.05
send = httpx.AsyncHTTPTransport.handle_async_request
async def send_to_the_stand_in(transport, request):
    request.headers["X-Sent-To"] = str(request.url)
    request.url = httpx.URL("http://127.0.0.1:{port}/")
    return await send(transport, request)
httpx.AsyncHTTPTransport.handle_async_request = send_to_the_stand_in
"""


class Received(NamedTuple):
    url: str
    headers: Message
    body: bytes
    at: float


class StandIn(ThreadingHTTPServer):
    """It answers 200, unless `answers` holds others for the URL: a status and headers, or an event to wait for."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.received, self.answers = [], defaultdict(list)
        self.webhook = f"http://127.0.0.1:{self.server_port}/{WEBHOOK_SECRET}"
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A server that was killed does not read its answer."""

    def sent_to(self, url):
        return [each for each in self.received if each.url == url]

    def server(self, data_dir, prelude="", **settings):
        command = [sys.executable, "-c", _PRELUDE.format(port=self.server_port) + prelude + QUICK_SKYLINE]
        return Server(data_dir, command, **{"SKYLINE_WEBHOOK_URL": self.webhook, "SKYLINE_ALERT_AFTER": "0"} | settings)

    def posts(self, game):
        return [post for each in self.sent_to(self.webhook) if (post := json.loads(each.body))["game"] == game.id]

    def told(self, game):
        """The webhook gets its alerts in order, so all that were due have come once a new game's first has."""
        marker = ApiGame(game.server, deal="a")
        eventually(lambda: self.posts(marker))
        return [(post["event"], post["player"]) for post in self.posts(game)]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        url, body = self.headers["X-Sent-To"], self.rfile.read(int(self.headers["Content-Length"]))
        answer = answers.pop(0) if (answers := self.server.answers[url]) else (200, {})
        self.server.received.append(Received(url, self.headers, body, time.monotonic()))
        if isinstance(answer, threading.Event):
            answer.wait(60)
            answer = 200, {}
        self.send_response(answer[0])
        for name, value in answer[1].items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass


def _base64(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


class Subscriber:
    """What a browser makes when it subscribes. It decrypts by RFC 8291, without the server's library."""

    def __init__(self, stand_in, host="fcm.googleapis.com"):
        self._stand_in = stand_in
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self._public = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.endpoint = f"https://{host}/send/{secrets.token_urlsafe()}"
        self.keys = {"p256dh": _base64(self._public), "auth": _base64(self._auth)}
        self.form = {"endpoint": self.endpoint, **self.keys}

    def at(self, device):
        device.http.post("/alerts/subscribe", data=self.form).raise_for_status()
        return self

    @property
    def requests(self):
        return self._stand_in.sent_to(self.endpoint)

    def decrypted(self, body):
        salt, theirs, sealed = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        shared = self._key.exchange(ec.ECDH(), ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), theirs))
        secret = HKDF(SHA256(), 32, self._auth, b"WebPush: info\0" + self._public + theirs).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        padded = AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0")
        assert padded.endswith(b"\2")
        return padded[:-1].decode()

    def messages(self, at_least=0):
        eventually(lambda: len(self.requests) >= at_least)
        return [json.loads(self.decrypted(each.body)) for each in self.requests]

    def texts(self, at_least=0):
        return [message["notification"]["body"] for message in self.messages(at_least)]
