"""Builds the game as one page, and as a site: page.py MODULE LICENCES PAGE_FILE SITE_FOLDER"""

import gzip
import html
import re
import shutil
import sys
from base64 import b64encode
from graphlib import TopologicalSorter
from pathlib import Path

WEB = Path("web")
IMPORT = re.compile(r'^import \{.*\} from "\./(.*)";\n', re.MULTILINE)

# The single file may load nothing at all, and the site only its own files.
OF_THE_FILE = {"sources": "img-src data:", "links": ""}
OF_THE_SITE = {
    "sources": "img-src 'self' data:; manifest-src 'self'; worker-src 'self'",
    "links": '<link rel="manifest" href="manifest.webmanifest">\n<link rel="apple-touch-icon" href="icon-192.png">',
}


def joined_script() -> str:
    """The modules in web/src as one, each after those that it imports. They must share no name."""
    sources = {path.name: path.read_text(encoding="utf-8") for path in sorted(WEB.glob("src/*.js"))}
    imports = {name: IMPORT.findall(source) for name, source in sources.items()}
    joined = "\n".join(sources[name] for name in TopologicalSorter(imports).static_order())
    return re.sub(r"^export ", "", IMPORT.sub("", joined), flags=re.MULTILINE)


def common_parts(module: Path, licences: Path) -> dict[str, str]:
    return {
        "game": b64encode(gzip.compress(module.read_bytes(), mtime=0)).decode(),
        "icon": b64encode(Path("assets/icon.png").read_bytes()).decode(),
        "script": joined_script(),
        "style": (WEB / "page.css").read_text(encoding="utf-8"),
        "trouble": (WEB / "trouble.js").read_text(encoding="utf-8"),
        "licences": html.escape(licences.read_text(encoding="utf-8"), quote=False),
    }


def write_page(output: Path, parts: dict[str, str]) -> None:
    template = (WEB / "page.html").read_text(encoding="utf-8")
    output.write_text(
        re.sub(r"\{\{(\w+)\}\}", lambda gap: parts[gap[1]], template), encoding="utf-8"
    )


def main() -> None:
    module, licences, page_file, site = map(Path, sys.argv[1:])
    parts = common_parts(module, licences)
    write_page(page_file, parts | OF_THE_FILE)
    shutil.copytree(WEB / "site", site)
    write_page(site / "index.html", parts | OF_THE_SITE)


if __name__ == "__main__":
    main()
