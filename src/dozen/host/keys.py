"""Tables' ids, parties' codes, and devices' tokens.

Those that a request id makes follow from it, so a repeat finds them with no secret stored.
"""

import base64
import hashlib
import re
import secrets

from dozen.engine.words import say
from dozen.host.errors import BadField

TABLE_ID = re.compile("[a-z2-9]{14}")
_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that can be mistaken for another
_CODE_LENGTH = 8
_SHORTEST_REQUEST_ID = 16


def secret_from(request_id: str | None) -> str:
    """What an id and a token are made from."""
    if request_id is None:
        return secrets.token_urlsafe(32)
    if len(request_id) < _SHORTEST_REQUEST_ID:
        raise BadField(
            f"That request_id is too short. Whoever repeats it gets the seat, "
            f"so it needs at least {_SHORTEST_REQUEST_ID} random characters.",
            code="short_request_id",
        )
    return request_id


def table_id(secret: str) -> str:
    number, base = int(fingerprint(f"table {secret}"), 16), len(_LETTERS)
    return "".join(_LETTERS[number // base**place % base] for place in range(14))


def token(table_id: str, secret: str) -> str:
    digest = bytes.fromhex(fingerprint(f"seat {table_id} {secret}"))
    return base64.urlsafe_b64encode(digest).decode().rstrip("=")


def fingerprint(text: str) -> str:
    """A token is too random to guess, so a plain hash of it is as safe as a slow one."""
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()


def code(party_id: str) -> str:
    """The start of a party's id, to be read out."""
    return f"{party_id[:4]}-{party_id[4:_CODE_LENGTH]}".upper()


def id_start(typed_code: str) -> str:
    """What a code says of an id, however it was spaced. A pasted link will do too."""
    linked = re.search(rf"/t/({TABLE_ID.pattern})", typed_code)
    start = linked[1] if linked else "".join(filter(str.isalnum, typed_code)).casefold()
    if not linked and (len(start) != _CODE_LENGTH or not set(start) <= set(_LETTERS)):
        raise BadField(
            say("A code is 8 letters and digits, and never holds I, L, O, 0 or 1."), code="bad_code"
        )
    return start
