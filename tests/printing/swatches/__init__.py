"""A game's package that holds only its `printing.py`."""
