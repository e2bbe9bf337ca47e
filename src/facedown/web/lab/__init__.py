"""The lab page: balance reports and comparisons, run as jobs outside the server's process."""

from facedown.web.lab.jobs import Jobs
from facedown.web.lab.pages import routes

__all__ = ["Jobs", "routes"]
