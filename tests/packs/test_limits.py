"""Past a limit comes a refusal, before the work is done and in little memory."""

import json
import struct
import subprocess
import sys
import zipfile

import pytest
from PIL import Image

from facedown.packs import limits, pictures
from tests.packs.harbour import picture, refused, saved, with_pictures, zip_of


def claiming(width, height):
    content = picture()
    return content[:16] + struct.pack(">II", width, height) + content[24:]


def gallery(count, content):
    files = {f"{number}.png": content for number in range(count)}
    return zip_of({"p.toml": with_pictures(*files), **files})


def locked():
    content = bytearray(zip_of({"p.toml": "name = 'x'"}))
    content[content.index(b"PK\1\2") + 8] |= 1
    return bytes(content)


PAST_A_LIMIT = {
    "at most 40 MB": lambda: b"PK\3\4" + bytes(limits.LARGEST_PACK),
    "40 MB with its pictures": lambda: gallery(1, bytes(limits.LARGEST_PACK)),
    "at most 1 MB": lambda: zip_of({"p.toml": "#" * (limits.LARGEST_TEXT + 1)}),
    "more than 5,000 files": lambda: zip_of(dict.fromkeys(map(str, range(5_001)), ""), zipfile.ZIP_STORED),
    "30,000 tables": lambda: "".join(f"t{number}.a.a.a.a.a.a.a.a.a.a = 1\n" for number in range(3_001)),
    "sets 201 things": lambda: "".join(f"k{number} = 1\n" for number in range(201)),
    "nested too deeply": lambda: "a" + ".a" * 20 + " = 1",
    "is nested too deeply": lambda: "boats = " + "[" * 100_000,
    "at most 200 pictures": lambda: gallery(201, picture()),
    "at most 15 MB": lambda: gallery(1, picture() + bytes(limits.LARGEST_PICTURE)),
    "This one is 5,001 by 5,000": lambda: gallery(1, claiming(5_001, 5_000)),
    "20,000 along a side": lambda: gallery(1, claiming(1, 9_000_000)),
    "these have 325 million": lambda: gallery(13, claiming(5_000, 5_000)),
    "compressed in an unusual way": lambda: zip_of({"p.toml": "name = 'x'"}, zipfile.ZIP_BZIP2),
    "has a password": locked,
}


@pytest.mark.parametrize("cause", PAST_A_LIMIT)
def test_past_a_limit_a_pack_is_refused_before_any_picture_is_decoded(cause, monkeypatch):
    monkeypatch.setattr(pictures, "redraw", lambda content: pytest.fail("It was decoded."))
    (line,) = refused(PAST_A_LIMIT[cause]()).lines
    assert cause in line


def test_a_flood_of_mistakes_is_cut_short():
    bad = refused(json.dumps({"flags": {f"key{number}": 1 for number in range(1_100)}}))
    assert len(bad.lines) == 51 and len(bad.problems) == 1_000


CAPPED = """
import resource, runpy
resource.setrlimit(resource.RLIMIT_AS, (500 * 2**20,) * 2)
runpy.run_module("facedown", run_name="__main__")
"""
MARKET = "game = 'market'\nback = 'a'\n"
COSTLY = {
    "a zip bomb": (lambda: zip_of({"p.toml": bytes(100 * limits.MB)}), "at most 40 MB"),
    "a dotted key": (lambda: b"a" + b".a" * 400_000 + b" = 1", "nested too deeply"),
    "a dotted key in braces": (lambda: b"a = {a" + b'."a"' * 200_000 + b" = 1}", "nested too deeply"),
    "many braces": (lambda: b"game = 'market'\ncards = [" + b"{}," * 300_000 + b"]", "at most 2,000"),
    "the largest PNG": (lambda: largest("RGBA", "PNG"), ""),
    "the largest JPEG": (lambda: largest("CMYK", "JPEG", progressive=True), ""),
    "the largest WebP": (lambda: largest("RGBA", "WEBP", lossless=True, method=0), ""),
}


def largest(mode, kind, **settings):
    return zip_of({"p.toml": MARKET, "a": saved(Image.new(mode, (5_000, 5_000), "#1238"), kind, **settings)})


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="The cap on memory is Linux's.")
@pytest.mark.parametrize("case", COSTLY)
def test_the_costliest_files_are_opened_or_refused_under_a_cap_on_memory(case, tmp_path):
    make, cause = COSTLY[case]
    (tmp_path / "pack").write_bytes(make())
    command = [sys.executable, "-c", CAPPED, "pack", "check", tmp_path / "pack"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120)
    assert done.returncode == (2 if cause else 0) and cause in done.stderr, done.stderr
