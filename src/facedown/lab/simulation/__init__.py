"""Many games between bots, and what can honestly be said of them. It needs no extra."""

from facedown.lab.simulation.figures import Figures
from facedown.lab.simulation.runner import all_cores, run
from facedown.lab.simulation.setup import Experiment, Setup, arrange
from facedown.lab.simulation.summary import summarize
from facedown.lab.simulation.tally import Tally

__all__ = ["Experiment", "Figures", "Setup", "Tally", "all_cores", "arrange", "run", "summarize"]
