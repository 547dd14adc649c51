"""What a host needs of whatever sends its Web Pushes."""

from typing import Literal, NamedTuple, Protocol

Delivery = Literal["sent", "failed", "gone"]


class Subscription(NamedTuple):
    """A browser's, for the people of one token. `p256dh` and `auth` are its keys."""

    token_hash: str
    endpoint: str
    p256dh: str
    auth: str
    lang: str | None = None  # the code of the language that it is told things in


class Push(NamedTuple):
    """All that a device is sent. It holds no card and no token."""

    title: str
    words: str
    table: str
    party: str
    is_wanted: bool  # whether the others wait for this person


class Pusher(Protocol):
    key: str  # the public one, which a browser subscribes with

    def check(self, subscription: Subscription) -> None:
        """Refuse one that nothing would be sent to."""

    async def send(self, subscription: Subscription, push: Push) -> Delivery: ...
