"""SimCord accepts application emojis but throws their pictures away, so its page has to be given them."""

from base64 import b64decode
from typing import Any

import simcord
from simcord.backend.cdn import CDN_BASE
from simcord.preview import Preview
from simcord.preview._server import PreviewServer

_ENDING = ".emoji.png"
_STYLE = ".custom-emoji { display: inline-block; overflow: hidden; color: transparent; }"


def uploaded_emojis(env: simcord.Env) -> dict[str, tuple[str, bytes]]:
    """The `assets` for a preview, from the requests that the bot has made so far."""
    uploads = (request.json for request in env.http_requests if request.path.endswith("/emojis"))
    pictures = {body["name"]: b64decode(body["image"].partition(",")[2]) for body in uploads if isinstance(body, dict)}
    return {
        f"{CDN_BASE}/emojis/{emoji.id}.png": (f"{emoji.name}{_ENDING}", pictures[emoji.name])
        for emoji in env.backend.application_emojis.values()
    }


def show_emojis_at_once() -> None:
    """For the whole process.

    SimCord starts a process to check each picture, which for a roll of dice takes longer than the roll. And while an
    emoji loads, the page spells out its name, which moves the buttons below.
    """
    serve, prepare = PreviewServer._static, Preview._prepare_asset

    async def emojis_as_they_are(preview: Preview, page: str | None, asset: str, **how: Any) -> Any:
        _, record, picture = preview._authorized_asset(page, asset)
        if record.filename.endswith(_ENDING):
            return record.contentType, picture, record.filename
        return await prepare(preview, page, asset, **how)

    async def with_our_style(server: PreviewServer, request: Any) -> Any:
        response = await serve(server, request)
        if request.path == "/preview.css":
            response.text += _STYLE
        return response

    PreviewServer._static = with_our_style  # type: ignore[method-assign,assignment]
    Preview._prepare_asset = emojis_as_they_are  # type: ignore[method-assign,assignment]
