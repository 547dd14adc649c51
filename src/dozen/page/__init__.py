"""The page's files, as the server and the static site's build find them."""

import hashlib
from pathlib import Path

FOLDER = Path(__file__).parent


def files_in(folder: Path) -> dict[str, bytes]:
    paths = (path for path in folder.rglob("*") if path.suffix not in (".py", ".pyc"))
    return dict(
        sorted((at.relative_to(folder).as_posix(), at.read_bytes()) for at in paths if at.is_file())
    )


def folder_hash(folder: Path) -> str:
    """An address with this in it never changes its contents, so a browser may keep it for good."""
    digest = hashlib.sha256()
    for name, data in files_in(folder).items():
        digest.update(name.encode() + hashlib.sha256(data).digest())
    return digest.hexdigest()[:10]
