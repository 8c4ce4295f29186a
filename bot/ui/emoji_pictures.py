"""A game's emojis as files to upload. This runs in the painter's worker."""

from dataclasses import dataclass
from functools import cache
from hashlib import blake2s
from io import BytesIO

from bot.engine.scene import AnyRenderer

SIZE = 128  # pixels


@dataclass(frozen=True)
class Upload:
    name: str
    png: bytes


@cache
def uploads_of(game: str, renderer: AnyRenderer) -> dict[str, Upload]:
    """By the renderer's name for each. That name comes first in Discord's too, since screen readers read it out."""
    uploads = {}
    for name in renderer.emojis:
        image = renderer.draw_emoji(name, SIZE)
        file = BytesIO()
        image.save(file, "PNG")
        digest = blake2s(image.tobytes(), digest_size=3).hexdigest()  # of pixels, as encoders differ between hosts
        uploads[name] = Upload(f"{name}_{game}_{digest}", file.getvalue())
    return uploads
