"""Gathers the licences of the crates that are linked for a target: licences.py TARGET OUTPUT"""

import json
import re
import subprocess
import sys
import textwrap
from pathlib import Path

RUNTIME = "The Rust standard library (MIT OR Apache-2.0), copyright The Rust Project Developers."
MIT_BEGINS = "Permission is hereby granted"
MINGW = Path("/usr/share/doc/mingw-w64-common/copyright")


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], encoding="utf-8")


def licence_files(folder: Path, licence: str) -> list[Path]:
    """Where a crate offers MIT as one choice among several, that one is enough."""
    files = sorted(f for f in folder.iterdir() if f.name.upper().startswith(("LICEN", "COPYRIGHT")))
    mit = [file for file in files if "MIT" in file.name.upper()]
    return mit if mit and " AND " not in licence else files


def notice_and_terms(text: str) -> tuple[str, str]:
    """Splits off the copyright lines and rewraps the rest, so equal terms are printed once."""
    start = max(text.find(MIT_BEGINS), 0)
    paragraphs = re.split(r"\n\s*\n", text[start:].strip())
    terms = "\n\n".join(textwrap.fill(" ".join(part.split()), 80) for part in paragraphs)
    return text[:start].strip(), terms + "\n"


def gather(target: str) -> str:
    tree = cargo("tree", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()[1:]}
    packages = json.loads(cargo("metadata", "--format-version", "1", "--filter-platform", target))
    crates_by_terms: dict[str, list[str]] = {}
    for package in packages["packages"]:
        if (package["name"], "v" + package["version"]) in linked:
            files = licence_files(Path(package["manifest_path"]).parent, package["license"])
            text = "\n".join(file.read_text(encoding="utf-8") for file in files)
            text = text or f"By {', '.join(package['authors'])}, under the terms named above.\n"
            notice, terms = notice_and_terms(text)
            title = f"{package['name']} {package['version']} ({package['license']})"
            if package["license"] == "MPL-2.0":
                # This licence requires that the user of a program is told where the source is.
                title += f"\nSource: https://crates.io/crates/{package['name']}"
            crates_by_terms.setdefault(terms, []).append(f"{title}\n{notice}".strip())
    sections = ["\n\n".join([*crates, terms]) for terms, crates in crates_by_terms.items()]
    if "windows" in target:
        terms = MINGW.read_text(encoding="utf-8") if MINGW.exists() else "See mingw-w64.org.\n"
        sections.append(f"The mingw-w64 runtime\n\n{terms}")
    return "".join(f"\n{'=' * 72}\n{section}" for section in [RUNTIME + "\n", *sections])


if __name__ == "__main__":
    text = gather(sys.argv[1])
    output = Path(sys.argv[2])
    # An unchanged file is not rewritten, because a new date would make cargo rebuild the game.
    if not output.exists() or output.read_text(encoding="utf-8") != text:
        output.write_text(text, encoding="utf-8")
