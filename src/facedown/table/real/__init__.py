"""Real cards: where a move would draw or roll, the table asks what came up.

`attempt.py` runs a move as far as the answers go, `playing.py` makes steps of that, `asked.py` is what a seat
is shown of a question, and `handling.py` says what to do with the cards themselves.
"""
