"""The house's Damage Types, as paths on a 24 by 24 grid. A pack's type of the same name gets the same."""

DRAWINGS = {
    "blunt": "M5 10l6-6 8 8-6 6ZM9 14l-6 7",
    "ice": "M12 2v20M3.5 7l17 10M3.5 17l17-10M9 3.5l3 3 3-3M9 20.5l3-3 3 3",
    "shock": "M14 2 5 14h6l-1 8 9-12h-6Z",
    "fire": "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-2 1-4 3-6 0 2 1 3 2 3 0-4 0-7 2-10Z",
    "caustic": "M9 3h6M10 3v6L4 19q-1 2 2 2h12q3 0 2-2L14 9V3M7 15h10",
    "sharp": "M21 3l-1 5-9 8-3-3 8-9ZM5 12l7 7M8 16l-5 5",
    "planar": "M12 12a2 2 0 0 1 4 0 5 5 0 0 1-10 0 7.5 7.5 0 0 1 15 0M3 17a11 11 0 0 0 12 5",
}
