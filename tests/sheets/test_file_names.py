import sys

import pytest

from facedown.cli import main


@pytest.mark.parametrize(
    ("command", "better"),
    [
        ("deck print --out x.png", "x.pdf"),
        ("simulate market --games 2 --report x.pdf", "x.html"),
        ("simulate market --games 2 --keep x.csv", "x.json"),
        ("backup x.zip --data .", "x.sqlite"),
        ("tables export k3mq7xw2pa --out x.xlsx --data .", "x.json"),
    ],
)
def test_no_file_is_written_under_a_name_that_promises_another_kind(
    command, better, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", ["facedown", *command.split()])
    with pytest.raises(SystemExit, match="2"):
        main()
    assert f"Call it “{better}”" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())
