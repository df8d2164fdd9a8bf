"""Short-lived links that take a player from any client to the web port."""

from django.conf import settings
from django.core import signing
from django.utils.crypto import salted_hmac

from world.base.character import Character
from world.base.command import Refusal
from world.base.stage import stage
from world.models import Player
from world.moderation.sanctions import unless_banned

MINUTES = 30
UPLOAD, EXPORT = "upload", "export"


def upload_link(player: Character) -> str:
    """The code is in the fragment, which a browser sends to no server and no log."""
    return f"{base_url()}/upload#{_code(player.record, UPLOAD)}"


def export_link(player: Character) -> str:
    return f"{base_url()}/api/export?code={_code(player.record, EXPORT)}"


def holder(code: str, purpose: str = UPLOAD) -> Player | None:
    """A code serves one purpose, so that a link for sending steps cannot fetch a home."""
    try:
        number, expires, seal = _signer(purpose).unsign_object(code)
    except (signing.BadSignature, UnicodeError):
        return None
    record = unless_banned(Player.objects.filter(id=number).first())
    return record if record and stage.now() < expires and _seal(record) == seal else None


def export_holder(code: str) -> Player | None:
    return holder(code, EXPORT)


def _code(record: Player, purpose: str) -> str:
    return _signer(purpose).sign_object([record.id, int(stage.now()) + MINUTES * 60, _seal(record)])


def _signer(purpose: str) -> signing.Signer:
    return signing.Signer(salt=f"link {purpose}", sep=".")


def _seal(record: Player) -> str:
    """Changes with the password. A `quit` leaves it be: one may well leave the game to fetch the file."""
    return salted_hmac("link", record.account.password, algorithm="sha256").hexdigest()[:8]


def base_url() -> str:
    if base := settings.HOLLOW_PUBLIC_URL or getattr(stage.host, "web_url", ""):
        return base.rstrip("/")
    raise Refusal("The game does not know its own web address. Ask the host to set HOLLOW_PUBLIC_URL.")
