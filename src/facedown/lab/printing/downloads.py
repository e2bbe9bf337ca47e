"""The same cards, as one file for a browser."""

from collections.abc import Mapping
from io import BytesIO
from typing import Final, NamedTuple
from zipfile import ZipFile

from facedown import registry
from facedown.core import Pack, Refusal
from facedown.core.text import quoted
from facedown.lab.extras import require_printing
from facedown.packs import Bundle

MOST_IN_A_ZIP: Final = 150
"""So many cards with a photograph each take most of the time that a worker is given."""


class Download(NamedTuple):
    content: bytes
    ending: str
    """Follows the pack's name in the name of the file."""
    media_type: str


def download(
    game: str, pack: Pack, pictures: Mapping[str, bytes], kind: str, players: int | None = None
) -> Download:
    """`kind` is `a4`, `letter`, `png` or `tts`. It can take seconds, so give it to a worker."""
    require_printing()
    from facedown.lab.printing import card_set, images, pages, tabletop

    cards = card_set.card_set(Bundle(registry.find(game), pack, pictures), players=players)
    match kind:
        case "a4" | "letter":
            return Download(pages.as_pdf(cards, kind).pdf, ".pdf", "application/pdf")
        case "png":
            export, ending = images.as_pngs(cards), " PNGs.zip"
        case "tts":
            export, ending = tabletop.as_sheets(cards), " for Tabletop Simulator.zip"
        case _:
            raise Refusal(f"Cards download as a4, letter, png or tts, not {quoted(kind)}.")
    if cards.count > MOST_IN_A_ZIP:
        raise Refusal(
            f"A download holds pictures of at most {MOST_IN_A_ZIP} cards, and this needs {cards.count:,}. "
            "Take the PDF, or download the pack and give it to `facedown deck export`."
        )
    out = BytesIO()
    with ZipFile(out, "w") as archive:
        for name, make in export.files.items():
            archive.writestr(name, make())
    return Download(out.getvalue(), ending, "application/zip")
