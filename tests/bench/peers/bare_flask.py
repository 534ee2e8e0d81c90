"""Flask's ceiling: a constant body, on Umpire's own worker."""

import os

from flask import Flask, Response, request

from umpire.server import settings
from umpire.server.application import Server

app = Flask(__name__)


@app.post("/<path:_>")
def constant(_):
    request.get_data()
    return Response(b'{"result": {}, "trace": []}', mimetype="application/json")


class BareServer(Server):
    def load(self):
        return app


if __name__ == "__main__":
    BareServer(settings.read(os.environ, {})).run()
