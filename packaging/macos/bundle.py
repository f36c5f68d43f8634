"""Writes a bundle's property list and icon: bundle.py CONTENTS VERSION"""

import plistlib
import struct
import sys
from pathlib import Path


def chunk(kind: bytes, payload: bytes) -> bytes:
    return kind + struct.pack(">I", 8 + len(payload)) + payload


def write_bundle(contents: Path, version: str) -> None:
    # ic08 is a PNG of 256 pixels square.
    icon = chunk(b"icns", chunk(b"ic08", Path("assets/icon.png").read_bytes()))
    (contents / "Resources/icon.icns").write_bytes(icon)
    maze_files = {
        "CFBundleTypeName": "Maze",
        "CFBundleTypeRole": "Viewer",
        "LSHandlerRank": "Alternate",
        "LSItemContentTypes": ["public.plain-text", "public.delimited-values-text", "public.json"],
    }
    properties = {
        "CFBundleDevelopmentRegion": "en",
        "CFBundleDocumentTypes": [maze_files],
        "CFBundleExecutable": "maze-and-canal",
        "CFBundleIconFile": "icon",
        "CFBundleIdentifier": "game.maze-and-canal",
        "CFBundleInfoDictionaryVersion": "6.0",
        "CFBundleLocalizations": ["en", "zh-Hans"],
        "CFBundleName": "Maze & Canal",
        "CFBundlePackageType": "APPL",
        "CFBundleShortVersionString": version,
        "CFBundleVersion": version,
        "LSApplicationCategoryType": "public.app-category.puzzle-games",
        "LSMinimumSystemVersion": "11.0",
        "NSHighResolutionCapable": True,
    }
    (contents / "Info.plist").write_bytes(plistlib.dumps(properties))


if __name__ == "__main__":
    write_bundle(Path(sys.argv[1]), sys.argv[2])
