"""Print-and-play PDFs. Importing this needs the `lab` extra."""

from facedown.lab.printing.pages import Paper, Printed, print_and_play

__all__ = ["Paper", "Printed", "print_and_play"]
