import io

import pypdfium2
from PIL import Image

from facedown import registry
from facedown.packs import Bundle, clean_picture, pack_from_data


def bundle(game, pictures=(), **data):
    box = registry.find(game)
    return Bundle(box, pack_from_data(box, data), dict(pictures))


def market(pictures=(), **data):
    return bundle("market", pictures, **data)


def party(pictures=(), **data):
    return bundle("pocket-party", pictures, **data)


def design(name, **more):
    return {"name": name, "kind": "compost", "hope": 1, "cost": [0, 1, 2]} | more


def picture(colour, size=(40, 30)):
    """Its stored name, and its bytes."""
    out = io.BytesIO()
    Image.new("RGB", size, colour).save(out, "PNG")
    return clean_picture(out.getvalue())


def words(printed):
    with pypdfium2.PdfDocument(printed.pdf) as document:
        return " ".join(" ".join(page.get_textpage().get_text_range() for page in document).split())


def opened(content):
    return Image.open(io.BytesIO(content))


def near(pixel, colour, by=6):
    return all(abs(one - other) <= by for one, other in zip(pixel, bytes.fromhex(colour[1:]), strict=True))
