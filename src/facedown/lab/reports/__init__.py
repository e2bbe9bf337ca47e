"""Balance reports and comparisons. Only `page`, which draws one as HTML, needs the `lab` extra."""

from facedown.lab.reports.balance import balance_experiment, balance_report
from facedown.lab.reports.comparison import Comparison
from facedown.lab.reports.document import Report
from facedown.lab.reports.further import look_further

__all__ = ["Comparison", "Report", "balance_experiment", "balance_report", "look_further"]
