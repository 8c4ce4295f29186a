"""Compiles the catalogues into the wheel. A checkout is left without them, so that they cannot go stale."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from babel.messages import mofile, pofile
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileCatalogues(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._folder = TemporaryDirectory()
        for source in Path(self.root, "bot/locales").glob("*.po") if version != "editable" else ():
            built = Path(self._folder.name, source.name).with_suffix(".mo")
            with source.open("rb") as po, built.open("wb") as mo:
                mofile.write_mo(mo, pofile.read_po(po))
            build_data["force_include"][str(built)] = f"bot/locales/{built.name}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._folder.cleanup()
