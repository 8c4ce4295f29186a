"""SimCord accepts application emojis but throws their pictures away, so its page has to be given them."""

from base64 import b64decode
from typing import Any

import simcord
from simcord.backend.cdn import CDN_BASE
from simcord.preview._server import PreviewServer

_STYLE = ".custom-emoji { display: inline-block; overflow: hidden; color: transparent; }"


def uploaded_emojis(env: simcord.Env) -> dict[str, tuple[str, bytes]]:
    """The `assets` for a preview, from the requests that the bot has made so far."""
    uploads = (request.json for request in env.http_requests if request.path.endswith("/emojis"))
    pictures = {body["name"]: b64decode(body["image"].partition(",")[2]) for body in uploads if isinstance(body, dict)}
    return {
        f"{CDN_BASE}/emojis/{emoji.id}.png": (f"{emoji.name}.png", pictures[emoji.name])
        for emoji in env.backend.application_emojis.values()
    }


def hold_emojis_places() -> None:
    """While an emoji loads, the page spells out its name, which moves the buttons below. For the whole process."""
    serve = PreviewServer._static

    async def with_our_style(server: PreviewServer, request: Any) -> Any:
        response = await serve(server, request)
        if request.path == "/preview.css":
            response.text += _STYLE
        return response

    PreviewServer._static = with_our_style  # type: ignore[method-assign,assignment]
