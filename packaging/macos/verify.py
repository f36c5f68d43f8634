"""Checks a bundle and the ad-hoc signature of one of its architectures: verify.py CONTENTS SLICE"""

import hashlib
import plistlib
import struct
import sys
from pathlib import Path

LC_CODE_SIGNATURE = 0x1D
AD_HOC = 0x2


def require(holds: bool, what: str) -> None:
    if not holds:
        sys.exit(f"verify.py: {what}")


def code_directory(program: bytes) -> bytes:
    """Returns the first blob of the signature, which lists a hash for each page of the program."""
    # The load commands follow the Mach-O header, which is 32 bytes long.
    offset = 32
    for _ in range(int.from_bytes(program[16:20], "little")):
        command, length, signature = struct.unpack_from("<3I", program, offset)
        if command == LC_CODE_SIGNATURE:
            (first_blob,) = struct.unpack_from(">I", program, signature + 16)
            return program[signature + first_blob :]
        offset += length
    sys.exit("verify.py: there is no signature")


def verify(contents: Path, program: bytes) -> None:
    plist = (contents / "Info.plist").read_bytes()
    properties = plistlib.loads(plist)
    executable = contents / "MacOS" / properties["CFBundleExecutable"]
    require(executable.stat().st_mode & 0o111 != 0, "the program is not executable")
    icon = contents / "Resources" / f"{properties['CFBundleIconFile']}.icns"
    require(icon.read_bytes().startswith(b"icns"), "the icon is not in the icns format")

    directory = code_directory(program)
    flags, hashes, _, _, pages, length = struct.unpack_from(">6I", directory, 12)
    require(flags & AD_HOC != 0 and pages > 0, "the signature is not ad hoc")
    page = 1 << directory[39]
    seal = (contents / "_CodeSignature/CodeResources").read_bytes()
    signed = {n: program[:length][n * page : (n + 1) * page] for n in range(pages)}
    # The slots before the first page hold the hashes of the property list and of the resource seal.
    for slot, data in {**signed, -1: plist, -3: seal}.items():
        stored = directory[hashes + 32 * slot :][:32]
        require(hashlib.sha256(data).digest() == stored, f"hash {slot} is wrong")
    for name, entry in plistlib.loads(seal)["files2"].items():
        digest = hashlib.sha256((contents / name).read_bytes()).digest()
        require(digest == entry["hash2"], f"{name} has changed since it was signed")


if __name__ == "__main__":
    verify(Path(sys.argv[1]), Path(sys.argv[2]).read_bytes())
