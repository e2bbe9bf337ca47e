"""What the build refuses, and what it asks of the pages that it shares with the server."""

import re
from importlib.metadata import requires
from pathlib import Path

import pytest
from packaging.requirements import Requirement

import facedown
from facedown.core import Refusal
from facedown.site import downloads
from facedown.site.build import build

SOURCE = Path(facedown.__file__).parent


def test_without_node_it_says_so_and_writes_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(Refusal, match="needs node, which is not installed"):
        build(tmp_path / "site", tmp_path / "cache")
    assert list(tmp_path.iterdir()) == []


def test_somebody_elses_site_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("My blog")
    with pytest.raises(Refusal, match="left alone"):
        build(tmp_path, tmp_path / "cache")


def test_a_download_with_another_hash_is_neither_used_nor_kept(tmp_path, monkeypatch):
    name = f"pyodide-{downloads.PYODIDE['version']}.tgz"
    monkeypatch.setattr(downloads, "program", str)
    monkeypatch.setattr(downloads, "run", lambda *_, folder: (folder / name).write_text("Something else"))
    with pytest.raises(Refusal, match="pinned hash"):
        downloads.pyodide(tmp_path)
    assert list(tmp_path.iterdir()) == []


def test_each_pinned_wheel_is_a_version_that_the_server_accepts():
    pinned = dict(name.split("-")[:2] for name in downloads.WHEELS)
    wanted = {each.name.replace("-", "_"): each.specifier for each in map(Requirement, requires("facedown"))}
    assert "starlette" in pinned.keys() & wanted.keys()
    assert [name for name, version in pinned.items() if name in wanted and version not in wanted[name]] == []


def test_shared_scripts_leave_a_page_only_through_the_file_that_the_edition_replaces():
    leaving = re.compile(r"location\.(assign|replace|reload)\(|location(\.href)? = ")
    scripts = [each for each in (SOURCE / "web").rglob("*.js") if "lab" not in each.relative_to(SOURCE).parts]
    assert [each.name for each in scripts if leaving.search(each.read_text("utf-8"))] == ["navigation.js"]
