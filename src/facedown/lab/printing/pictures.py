"""A pack's pictures, cut to the size at which they print."""

from io import BytesIO

from PIL import Image, ImageOps
from reportlab.lib.utils import ImageReader

from facedown.core.printing import Photo

DPI = 300


def pixels(points: float) -> int:
    return round(points * DPI / 72)


def fitted_to(box: Photo, content: bytes) -> ImageReader:
    image: Image.Image = Image.open(BytesIO(content))
    size = pixels(box.width), pixels(box.height)
    if box.whole:
        image = ImageOps.pad(image.convert("RGBA"), size)
    else:
        image = ImageOps.fit(image.convert("RGBA" if image.has_transparency_data else "RGB"), size)
    if image.mode == "RGBA":
        return ImageReader(image)
    out = BytesIO()  # A PDF holds a JPEG as it is, at a fraction of the size.
    image.save(out, "JPEG", quality=92, subsampling=0)
    return ImageReader(out)
