"""HTTP by hand, for what a well-behaved client would never send or would quietly retry."""

import http.client
import json
import socket

from tests.support.calls import example

PATH = "/v1/command-decision/damage-outcome"
BODY = json.dumps(example("cd_damage_outcome")).encode()


def head(*headers, path=PATH):
    lines = [f"POST {path} HTTP/1.1", "Host: umpire", "Content-Type: application/json", *headers]
    return "\r\n".join([*lines, "", ""]).encode()


def request(body=BODY, *headers, path=PATH):
    return head(f"Content-Length: {len(body)}", *headers, path=path) + body


def connect(server, first_bytes=b""):
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=30)
    connection.sendall(first_bytes)
    return connection


def response_on(connection):
    """The next response, with its whole `body`."""
    response = http.client.HTTPResponse(connection)
    response.begin()
    response.body = response.read()
    return response


def until_closed(connection):
    with connection:
        return b"".join(iter(lambda: connection.recv(65536), b""))
