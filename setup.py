"""Compiles the hot modules with mypyc. Where that fails, or FACEDOWN_PLAIN is 1, they stay plain Python."""

import os
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

# Never list a module that defines a Struct: compiled, it silently loses its tag and its validation.
COMPILED = {
    "core": ["chance", "game", "policy"],
    "bots": ["luck", "tree", "lookahead"],
    "games/market": [
        "amounts",
        "fingerprint",
        "game",
        "policies",
        "position",
        "prebuilt",
        "results",
        "rules",
    ],
    "games/dramatic_action": ["character", "combat", "dispatch", "game", "policies", "rules", "secrecy"],
}

LINUX_FLAGS = [
    "-fno-semantic-interposition",  # Without this, GCC inlines no function of a shared library.
    "--param=max-inline-insns-auto=80",  # Enough for reading an item of a list.
    "-fno-plt",  # Calls into Python go straight there.
]


def extensions() -> list[Extension]:
    # Not for an editable install, whose compiled files would lie in src/ and hide every later edit.
    building = {"bdist_wheel", "build", "build_ext"} & set(sys.argv)
    if not building or os.environ.get("FACEDOWN_PLAIN") == "1":
        return []
    from mypyc.build import mypycify

    paths = [f"src/facedown/{folder}/{name}.py" for folder, names in COMPILED.items() for name in names]
    try:
        return mypycify(["--follow-imports=silent", *paths], group_name="facedown._compiled")
    except SystemExit:
        print("mypyc could not translate Facedown, so it will run as plain Python.", file=sys.stderr)
        return []


class AllOrNothing(build_ext):
    """The modules share one library, so a build with only some of them would not import."""

    def build_extension(self, extension: Extension) -> None:
        if sys.platform == "linux":
            extension.extra_compile_args = [*extension.extra_compile_args, *LINUX_FLAGS]
        super().build_extension(extension)

    def run(self) -> None:
        try:
            super().run()
        except (BaseError, CCompilerError) as error:
            print(f"Facedown could not be compiled, so it will run as plain Python: {error}", file=sys.stderr)
            for extension in self.extensions:
                Path(self.build_lib, self.get_ext_filename(extension.name)).unlink(missing_ok=True)
            self.extensions = []


setup(ext_modules=extensions(), cmdclass={"build_ext": AllOrNothing})
