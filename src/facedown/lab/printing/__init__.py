"""Cards that leave the app: a PDF, PNGs, and sheets for Tabletop Simulator.

Its modules need the `lab` extra, so call `require_printing` before importing one. `download` does.
"""

from facedown.lab.printing.downloads import Download, download

__all__ = ["Download", "download"]
