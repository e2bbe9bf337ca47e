"""A plain file server, as a static host is: it sets no headers of its own, and knows nothing of Facedown."""

import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class FileServer:
    """Serves `folder` under `path`. A file whose name ends in `cut` stops halfway."""

    def __init__(self, folder, path="/cards/facedown/"):
        self.folder, self.path, self.port, self.cut = folder, path, 0, None
        self.asked = []
        self.start()
        self.url = f"http://127.0.0.1:{self.port}{path}"

    def start(self):
        files = self

        class Handler(SimpleHTTPRequestHandler):
            def translate_path(self, path):
                files.asked.append(path)
                self.directory = str(files.folder)
                return (
                    super().translate_path(path[len(files.path) - 1 :]) if path.startswith(files.path) else ""
                )

            def copyfile(self, source, target):
                content = source.read()
                is_cut = files.cut and self.path.endswith(files.cut)
                target.write(content[: len(content) // 2] if is_cut else content)

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), Handler)
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()
