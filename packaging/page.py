"""Puts the game, its script and its licences into one page: page.py MODULE LICENCES OUTPUT"""

import gzip
import html
import re
import sys
from base64 import b64encode
from graphlib import TopologicalSorter
from pathlib import Path

WEB = Path("web")
IMPORT = re.compile(r'^import \{.*\} from "\./(.*)";\n', re.MULTILINE)


def joined_script() -> str:
    """The modules in web/src as one, each after those that it imports. They must share no name."""
    sources = {path.name: path.read_text(encoding="utf-8") for path in sorted(WEB.glob("src/*.js"))}
    imports = {name: IMPORT.findall(source) for name, source in sources.items()}
    joined = "\n".join(sources[name] for name in TopologicalSorter(imports).static_order())
    return re.sub(r"^export ", "", IMPORT.sub("", joined), flags=re.MULTILINE)


def page(module: Path, licences: Path) -> str:
    parts = {
        "game": b64encode(gzip.compress(module.read_bytes(), mtime=0)).decode(),
        "icon": b64encode(Path("assets/icon.png").read_bytes()).decode(),
        "script": joined_script(),
        "style": (WEB / "page.css").read_text(encoding="utf-8"),
        "trouble": (WEB / "trouble.js").read_text(encoding="utf-8"),
        "licences": html.escape(licences.read_text(encoding="utf-8"), quote=False),
    }
    template = (WEB / "page.html").read_text(encoding="utf-8")
    return re.sub(r"\{\{(\w+)\}\}", lambda gap: parts[gap[1]], template)


if __name__ == "__main__":
    module, licences, output = map(Path, sys.argv[1:])
    output.write_text(page(module, licences), encoding="utf-8")
