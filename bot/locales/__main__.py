"""`python -m bot.locales [LANGUAGE]` brings every catalogue up to date with the source, and can start a new one."""

import sys

from bot.engine.language import CATALOGUES
from bot.locales.extraction import FOLDER, untranslated, updated, written

for name in {*CATALOGUES, *sys.argv[1:]}:
    catalogue = updated(name)
    (FOLDER / f"{name}.po").write_bytes(written(catalogue))
    print(f"{name}: {len(untranslated(catalogue))} messages to translate")
