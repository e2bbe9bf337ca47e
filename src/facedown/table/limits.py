"""How much a table and a server hold. Each is well above real use, and is listed in docs/hosting.md."""

TABLES = 10_000
GUESTS_TABLES = 9_000
SEATS = 40
GAMES = 20
CLAIMS = 10
ABSENT_CHARACTERS = 12
ENDED_TOKENS = 20
DECKS = 500
GUESTS_DECKS = 10_000
DECK_VERSIONS = 200
LOG_PAGE = 50
ROW_BYTES = 8 * 2**20
LARGEST_COUNT = 2**53
