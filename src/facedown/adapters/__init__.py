"""Facedown's games for PettingZoo and OpenSpiel. Both need the `rl` extra: `pip install ".[rl]"`."""
