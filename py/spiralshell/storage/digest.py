"""Ids that every device works out alike, so that one thing kept in two places stays one."""

from hashlib import sha256


def id_from(text: str, length: int) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:length]
