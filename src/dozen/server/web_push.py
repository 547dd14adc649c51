"""Sending Web Pushes, to the browsers' own push services and nowhere else."""

import asyncio
import json
import logging
import re
from concurrent.futures import ThreadPoolExecutor

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid, b64urldecode, b64urlencode
from pywebpush import WebPushException, webpush
from requests import RequestException, Session

from dozen.engine.words import say
from dozen.host.errors import BadField
from dozen.host.keys import fingerprint
from dozen.host.pushes import Delivery, Push, Subscription

TIMEOUT_SECONDS = 10.0
TTL_SECONDS = 7 * 86_400  # for which a service keeps a push for a phone that is off

# Google's (for Chrome, and for Chromium), Mozilla's, Apple's and Microsoft's. The whole address is
# matched, so that no two parsers can disagree on its host.
_ENDPOINT = re.compile(
    r"https://(?:fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com"
    r"|[a-z0-9-]+\.push\.apple\.com|[a-z0-9-]+\.notify\.windows\.com)/[!-~]{1,2000}"
)
_KEY = re.compile(r"[\w-]{22,87}={0,2}", re.ASCII)
_AUTH_BYTES = 16
_GONE = (404, 410)
_THREADS = 4
_MOST_WAITING = 1000

logger = logging.getLogger("dozen")


class WebPush:
    """It has threads of its own, so that a slow service holds up no table."""

    def __init__(self, private_key: str, name: str) -> None:
        """`name` is the server's. A push service is told it, and Apple's insists on a real one."""
        self._vapid, self._subject = Vapid.from_string(private_key), f"https://{name}"
        public = self._vapid.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.key: str = b64urlencode(public)
        self._threads, self._waiting = ThreadPoolExecutor(_THREADS, "dozen-push"), 0

    def check(self, subscription: Subscription) -> None:
        if not _ENDPOINT.fullmatch(subscription.endpoint):
            raise BadField(
                say("Pushes go only through the services of Google, Mozilla, Apple and Microsoft."),
                code="unknown_push_service",
            )
        if not _are_keys(subscription.p256dh, subscription.auth):
            raise BadField("Those are not a push subscription's keys.", code="bad_push_keys")

    async def send(self, subscription: Subscription, push: Push) -> Delivery:
        try:
            self.check(subscription)  # it may have come in a backup
        except BadField:
            return "gone"
        if self._waiting >= _MOST_WAITING:
            logger.warning("A push was dropped, since too many are waiting.")
            return "failed"
        self._waiting += 1
        try:
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._threads, self._post, subscription, push)
        finally:
            self._waiting -= 1

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    def _post(self, subscription: Subscription, push: Push) -> Delivery:
        keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
        # A push that is still waiting gives way to a later one of the same topic.
        topic = fingerprint(f"{push.party} {subscription.token_hash}")[:32]
        try:
            with Session() as session:
                session.max_redirects = 0
                webpush(
                    {"endpoint": subscription.endpoint, "keys": keys},
                    json.dumps(push._asdict(), ensure_ascii=False),
                    self._vapid,
                    {"sub": self._subject},
                    timeout=TIMEOUT_SECONDS,
                    ttl=TTL_SECONDS,
                    headers={"Topic": topic},
                    requests_session=session,
                )
        except (WebPushException, RequestException) as error:
            status = getattr(error.response, "status_code", None)
            if status in _GONE:
                return "gone"
            # Its message would hold the endpoint, which is a secret.
            logger.warning("A push failed: %s.", status or type(error).__name__)
            return "failed"
        return "sent"


def _are_keys(p256dh: str, auth: str) -> bool:
    if not (_KEY.fullmatch(p256dh) and _KEY.fullmatch(auth)):
        return False
    try:
        point = b64urldecode(p256dh.encode())
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        return point[0] == 4 and len(b64urldecode(auth.encode())) == _AUTH_BYTES  # not compressed
    except ValueError:
        return False
