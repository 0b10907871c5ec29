"""Plays by intents, as the page does, through any host."""

import json
from http.client import HTTPConnection
from itertools import count

from owlsweeper.board.board import Board
from owlsweeper.board.grid import grid_of
from owlsweeper.formats.code import write_code

PICTURE = """
    ......
    ......
    .*..*.
    ......
    *..*..
    ..*..*
"""
CELLS = [(x, y) for y in range(6) for x in range(6)]
MINES = [(x, y) for x, y in CELLS if PICTURE.split()[y][x] == "*"]
SAFE = [cell for cell in CELLS if cell not in MINES]
CODE = write_code(Board.from_mines(grid_of("square", 6, 6), MINES, (0, 0)))
TODAY = "2027-03-14"

_ids = count()


class Player:
    def __init__(self, send):
        self.send = send
        self.screen = {"place": ""}
        self.answer = {}
        self.sent = None

    def do(self, do, file=None, **details):
        revision = self.screen.get("revision", "")
        at = self.screen["place"]
        common = {"at": at, "today": TODAY, "id": f"id{next(_ids)}", "revision": revision}
        self.sent = {**common, "do": do, **details}
        return self.repeat(file)

    def repeat(self, file=None):
        self.answer = self.send(self.sent, file)
        self.screen = self.answer.get("screen", self.screen)
        return self.answer

    def show(self, place):
        return self.do("show", at=place)

    def begin(self):
        """Opens the pictured board, with its first tap made."""
        self.show(f"board/{CODE}")
        self.do("tap", cell=[0, 0])
        return self

    def join(self, other):
        self.show(other.screen["place"])
        return self

    def flag(self, cell):
        return self.do("flag", cell=list(cell))

    def clear(self):
        for cell in SAFE:
            if self.sign(cell) == "H":
                self.do("tap", cell=list(cell))
        assert self.screen["status"] == "won"

    def sign(self, cell):
        board = self.screen["board"]
        return board["cells"][cell[1] * board["width"] + cell[0]]

    @property
    def flags(self):
        return [cell for cell in CELLS if self.sign(cell) == "F"]

    @property
    def notice(self):
        return self.answer.get("notice", "")

    def records(self):
        return json.loads(self.do("back-up")["download"]["text"])["records"]


def request(server, method, path, body=None, **headers):
    """(status, headers, body) from a server that the test has started."""
    connection = HTTPConnection("127.0.0.1", server.port, timeout=60)
    try:
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request(method, path, body, named)
        response = connection.getresponse()
        return response.status, response.headers, response.read()
    finally:
        connection.close()


def over_http(server):
    def send(intent, file=None):
        text = json.dumps(intent).encode()
        if file is None:
            reply = request(server, "POST", "/intent", text, Content_Type="application/json")
        else:
            body, kind = b"\n".join([text, file]), "application/octet-stream"
            reply = request(server, "POST", "/upload", body, Content_Type=kind)
        assert reply[0] == 200, reply
        return json.loads(reply[2])

    return send
