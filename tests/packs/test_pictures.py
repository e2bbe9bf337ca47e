"""Only the pixels of a picture are kept, and only from inside the pack."""

import io
import os
from random import Random

import pytest
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from facedown.core import Refusal
from facedown.packs import BadPack, clean_picture, load_pack, pack_from_data, pictures_in, write_pack
from facedown.packs.pictures import pixels_in
from tests.packs.harbour import BOX, picture, read, refused, saved, with_pictures, zip_of


def cleaned(content):
    return Image.open(io.BytesIO(clean_picture(content)[1]))


def photograph(size=(400, 300)):
    return Image.frombytes("RGB", size, Random(1).randbytes(size[0] * size[1] * 3))


KINDS = [
    ("PNG", "RGB", {}),
    ("PNG", "P", {}),
    ("PNG", "LA", {}),
    ("GIF", "P", {}),
    ("JPEG", "RGB", {"progressive": True}),
    ("JPEG", "CMYK", {}),
    ("JPEG", "L", {}),
    ("WEBP", "RGB", {}),
    ("WEBP", "RGB", {"lossless": True}),
    ("WEBP", "RGB", {"xmp": b"<x/>"}),
]


@pytest.mark.parametrize(("kind", "mode", "settings"), KINDS, ids=str)
def test_each_kind_is_measured_unopened_and_scaled_to_a_card(kind, mode, settings):
    content = saved(Image.new("RGB", (2250, 40), (102, 102, 102)).convert(mode), kind, **settings)
    assert pixels_in(content) == 2250 * 40
    image = cleaned(content)
    assert (image.size, image.mode) == ((1125, 20), "RGB")
    assert image.getpixel((9, 9)) == pytest.approx((102, 102, 102), abs=3)


def test_sixteen_bits_of_grey_do_not_turn_white():
    assert cleaned(saved(Image.new("I;16", (4, 4), 128 * 257))).getpixel((0, 0)) == (128, 128, 128)


def test_clear_parts_stay_clear():
    assert cleaned(saved(Image.new("P", (4, 4)), "GIF", transparency=0)).getpixel((0, 0))[3] == 0


def test_a_photograph_is_turned_upright_and_loses_all_but_its_pixels():
    exif, notes = Image.Exif(), PngInfo()
    exif.update({0x0112: 6, 0x010E: "12 Harbour Row"})
    notes.add_text("Comment", "12 Harbour Row")
    assert cleaned(saved(photograph((40, 30)), "JPEG", exif=exif)).size == (30, 40)
    ours = clean_picture(saved(photograph(), "JPEG"))[1]
    for content in (
        saved(photograph((40, 30)), "JPEG", exif=exif, comment="12 Harbour Row"),
        saved(photograph((40, 30)), pnginfo=notes) + b"12 Harbour Row",
        ours + b"12 Harbour Row",
        ours[:-2] + b"\xff\xfe\0\x1012 Harbour Row" + ours[-2:],
    ):
        assert b"Harbour" not in clean_picture(content)[1]


def test_a_pack_that_we_wrote_reads_back_with_the_very_same_pictures():
    files = {"a.png": picture(), "b.png": saved(photograph()), "c.jpg": saved(photograph((50, 50)), "JPEG")}
    first = read(zip_of({"p.toml": with_pictures(*files), **files}))
    assert [boat.picture[32:] for boat in first.pack.boats] == [".png", ".jpg", ".jpg"]
    assert pictures_in(first.pack) == first.pictures.keys()
    content, ending = write_pack(first)
    assert (read(content), ending) == (first, ".zip")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "must be a PNG, JPEG, WebP or GIF"),
        (picture(kind="TIFF"), "must be a PNG, JPEG, WebP or GIF"),
        (picture()[:45], "damaged"),
        (b"\xff\xd8\xff", "damaged"),
        (b"GIF89a\1\0\1\0" + picture(kind="GIF")[10:], "damaged"),  # Its frame is larger than it says.
    ],
    ids=range(5),
)
def test_what_is_no_sound_picture_is_refused(content, cause):
    with pytest.raises(Refusal, match=cause):
        clean_picture(content)


def test_a_picture_is_found_whatever_its_case_accents_or_slashes(tmp_path):
    text, name = with_pictures(".\\Art\\CAFÉ.PNG"), "art/cafe\u0301.png"
    (tmp_path / "art").mkdir()
    (tmp_path / name).write_bytes(picture())
    (tmp_path / "p.toml").write_text(text, "utf-8")
    loose = load_pack(tmp_path / "p.toml", BOX)
    assert len(loose.pictures) == 1
    assert read(zip_of({"mine/p.toml": text, f"mine/{name}": picture()})) == loose


def test_a_pack_can_name_no_path_outside_itself_and_no_address(tmp_path):
    outside, folder = tmp_path / "outside.png", tmp_path / "pack"
    outside.write_bytes(picture())
    folder.mkdir()
    paths = ["../outside.png", "a/../../outside.png", "..\\outside.png", outside, outside.as_uri()]
    paths += ["C:\\outside.png", "~/outside.png", "https://pictures.invalid/a.png"]
    (folder / "p.toml").write_text(with_pictures(*paths), "utf-8")
    with pytest.raises(BadPack) as caught:
        load_pack(folder / "p.toml", BOX)
    zipped = refused(zip_of({"pack/p.toml": with_pictures(*paths), "outside.png": picture()}))
    for bad in (caught.value, zipped):
        assert ["is outside the pack" in line for line in bad.lines] == [True] * len(paths)


@pytest.mark.skipif(os.name == "nt", reason="Links need an administrator there, and it has no such pipes.")
def test_a_link_or_a_pipe_beside_a_pack_is_not_opened(tmp_path):
    folder = tmp_path / "pack"
    folder.mkdir()
    (tmp_path / "outside.png").write_bytes(picture())
    (folder / "link.png").symlink_to(tmp_path / "outside.png")
    (folder / "up").symlink_to(tmp_path)
    os.mkfifo(folder / "pipe.png")
    (folder / "p.toml").write_text(with_pictures("link.png", "up/outside.png", "pipe.png"))
    with pytest.raises(BadPack, match=r"is a link.*is a link.*not a picture's file"):
        load_pack(folder / "p.toml", BOX)


def test_each_missing_or_bad_picture_is_placed():
    bad = refused(zip_of({"p.toml": with_pictures("gone.png", "text.png"), "text.png": "Hello"}))
    assert bad.lines == [
        "In boats 1 (“Boat 0”), picture: There is no picture “gone.png” in the zip.",
        "In boats 2 (“Boat 1”), picture: A picture must be a PNG, JPEG, WebP or GIF file.",
    ]
    assert "Put both in one zip" in str(refused(with_pictures("a.png")))


def test_data_with_no_file_can_name_only_stored_pictures():
    name, _ = clean_picture(picture())
    assert pack_from_data(BOX, {"boats": [{"name": "Gull", "picture": name}]}).boats[0].picture == name
    with pytest.raises(BadPack, match="There is no picture"):
        pack_from_data(BOX, {"flags": {"port": {"icon": "//pictures.invalid/a.png"}}})
