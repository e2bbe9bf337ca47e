"""How much a pack may hold. It is a stranger's file."""

from typing import Final

MB: Final = 1_000_000

LARGEST_PACK: Final = 40 * MB
"""As a zip, and also unpacked."""
LARGEST_TEXT: Final = 1 * MB
DEEPEST_KEY: Final = 12
MOST_KEYS: Final = 200
MOST_TABLES: Final = 30_000
MOST_FILES: Final = 5_000

MOST_PICTURES: Final = 200
LARGEST_PICTURE: Final = 15 * MB
MOST_PIXELS: Final = 25_000_000
MOST_PIXELS_IN_ALL: Final = 300_000_000
LONGEST_SIDE: Final = 1125
"""What a picture is scaled down to: the height of a card and its bleed, at 300 dpi."""
