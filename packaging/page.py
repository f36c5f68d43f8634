"""Puts the game, its script and its licences into one page: page.py MODULE LICENCES OUTPUT"""

import gzip
import html
import re
import sys
from base64 import b64encode
from pathlib import Path


def page(module: Path, licences: Path) -> str:
    parts = {
        "game": b64encode(gzip.compress(module.read_bytes(), mtime=0)).decode(),
        "icon": b64encode(Path("assets/icon.png").read_bytes()).decode(),
        "script": Path("web/page.js").read_text(encoding="utf-8"),
        "licences": html.escape(licences.read_text(encoding="utf-8"), quote=False),
    }
    template = Path("web/page.html").read_text(encoding="utf-8")
    return re.sub(r"\{\{(\w+)\}\}", lambda gap: parts[gap[1]], template)


if __name__ == "__main__":
    module, licences, output = map(Path, sys.argv[1:])
    output.write_text(page(module, licences), encoding="utf-8")
