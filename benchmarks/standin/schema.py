"""Checks requests against Discord's OpenAPI file."""

import json
import re
from functools import cache
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match


@cache
def _specification(file: str) -> Any:
    specification = json.loads(Path(file).read_bytes())
    # Discord takes an id as a number too, which is how discord.py sends some.
    specification["components"]["schemas"]["SnowflakeType"]["type"] = ["string", "integer"]
    return specification


def complaint(file: str, method: str, path: str, body: Any) -> str | None:
    specification = _specification(file)
    templates = [t for t in specification["paths"] if re.fullmatch(re.sub(r"\{\w+\}", "[^/]+", t), path)]
    template = min(templates, key=lambda t: t.count("{"), default=None)
    operation = specification["paths"].get(template, {}).get(method.lower())
    if operation is None:
        return f"{method} {path} is not in the specification"
    if body is None:
        return None
    schema = operation["requestBody"]["content"]["application/json"]["schema"]
    error = best_match(Draft202012Validator({**schema, "components": specification["components"]}).iter_errors(body))
    return None if error is None else f"{method} {template} at {error.json_path}: {error.message[:300]}"
