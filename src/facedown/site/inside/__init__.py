"""The Python that runs only inside Pyodide. `static/worker.js` and `static/helper.js` call it."""

import time

if not hasattr(time, "thread_time"):  # A worker is one thread, and its browser tells it only the time of day.
    time.thread_time = time.perf_counter
