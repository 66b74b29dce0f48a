"""An alert as Web Push carries it. The libraries are large, so this module is imported only when it is needed."""

import json
import time
from base64 import urlsafe_b64decode

import jwt
from cryptography.hazmat.primitives.asymmetric import ec
from pydantic import AnyHttpUrl
from webpush import WebPush
from webpush.types import WebPushKeys, WebPushSubscription
from webpush.vapid import VAPID

from app.store.subscriptions import Subscription
from app.tables.alerts.due import AlertText
from app.tables.alerts.posting import Post
from app.tables.tokens import digest

# A push service keeps an alert for this many seconds while its device is off.
TIME_TO_LIVE = 24 * 3600
AUTH_BYTES = 16
POINT_BYTES = 65


class _Vapid(VAPID):
    def get_authorization_header(self, endpoint: AnyHttpUrl, subscriber: str, expiration: int) -> str:
        """The library's own puts "mailto:" before every contact, but ours may be a web address."""
        claims = {"aud": f"https://{endpoint.host}", "exp": int(time.time()) + expiration, "sub": subscriber}
        token = jwt.encode(claims, self.private_key, "ES256")
        return f"vapid t={token}, k={self.get_application_server_key(self.public_key)}"


def new_keys() -> tuple[str, str]:
    private, public, _ = VAPID.generate_keys()
    return private.decode(), public.decode()


def has_usable_keys(subscription: Subscription) -> bool:
    try:
        point, auth = (
            urlsafe_b64decode(key + "=" * (-len(key) % 4)) for key in (subscription.p256dh, subscription.auth)
        )
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError:
        return False
    return (len(point), len(auth)) == (POINT_BYTES, AUTH_BYTES)


class Encrypter:
    def __init__(self, keys: tuple[str, str], contact: str) -> None:
        private, public = (key.encode() for key in keys)
        self._push = WebPush(private, public, contact, TIME_TO_LIVE)
        self._push.vapid = vapid = _Vapid(private, public)
        # A browser subscribes with this.
        self.public_key = vapid.get_application_server_key(vapid.public_key)

    def post(self, subscription: Subscription, worded: AlertText, link: str, is_declarative: bool) -> Post:
        """Safari shows a declarative push by itself, and opens `link`. Elsewhere the service worker opens `path`."""
        shown = {"title": worded.title, "body": worded.text, "navigate": link, "tag": worded.path}
        message: dict[str, object] = {"notification": shown | {"data": {"path": worded.path}}}
        if is_declarative:
            message["web_push"] = 8030
        keys = WebPushKeys(auth=subscription.auth, p256dh=subscription.p256dh)
        receiver = WebPushSubscription(endpoint=AnyHttpUrl(subscription.endpoint), keys=keys)
        sealed = self._push.get(json.dumps(message, ensure_ascii=False), receiver)
        # A newer alert with the same topic replaces one that still waits. The service can read it, so it is a hash.
        headers = {"Topic": digest(worded.path)[:32], "Urgency": "high", "Content-Type": "application/octet-stream"}
        signed = {name: str(value) for name, value in sealed.headers.items()}
        return Post(subscription.endpoint, headers | signed, sealed.encrypted)
