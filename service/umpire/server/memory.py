"""What one worker's clients may hold of its memory, and who gives way when that is too much."""

from typing import Generic, Protocol, TypeVar

from umpire.calls.meter import MAX_ANSWER

_SPARE = 2 * 1024 * 1024
FOR_CONNECTIONS = 24 * 1024 * 1024
"""Bytes for connections, their unanswered requests, and the piece that each is being sent."""
FOR_LONG_ANSWERS = 2 * MAX_ANSWER + 2 * _SPARE
"""Room for two of the longest, so that no one client can keep another waiting."""

_SMALL = 32 * 1024


class Holder(Protocol):
    """What the budgets need of a connection."""

    @property
    def is_reading(self) -> bool: ...
    def end(self) -> None: ...
    def shed(self) -> None: ...


Connection = TypeVar("Connection", bound=Holder)


class Memory(Generic[Connection]):
    """Two budgets. Neither is ever met by cutting off an answer that its client is reading."""

    def __init__(self) -> None:
        self.connections: dict[Connection, int] = {}
        """The bytes that each holds, oldest first."""
        self._held = 0
        self._long_answers: dict[Connection, int] = {}
        self._shedding = False

    def hold(self, connection: Connection, size: int) -> None:
        """Note what a connection holds now."""
        self._held += size - self.connections.get(connection, 0)
        self.connections[connection] = size
        if self._held > FOR_CONNECTIONS and not self._shedding:
            self._shed()

    def release(self, connection: Connection) -> None:
        """Forget a connection."""
        self._held -= self.connections.pop(connection, 0)
        self.unreserve(connection)

    def reserve(self, connection: Connection, length: int) -> bool:
        """Set room aside for a long answer, if there is any."""
        if has_room := self.make_room(length):
            self._long_answers[connection] = length
        return has_room

    def unreserve(self, connection: Connection) -> None:
        """Note that its answer has been sent."""
        self._long_answers.pop(connection, None)

    def make_room(self, length: int) -> bool:
        """Whether a long answer fits, if need be in place of those that nobody is reading."""
        for connection in list(self._long_answers):
            if not self._fits(length) and not connection.is_reading:
                connection.end()
        return self._fits(length)

    def _fits(self, length: int) -> bool:
        """An answer must leave some room over, so that there is always room for a shorter one."""
        return sum(self._long_answers.values()) + length + min(length, _SPARE) <= FOR_LONG_ANSWERS

    def _shed(self) -> None:
        """The largest go first, as a large request can be told to retry, and then the oldest."""

        def rank(connection: Connection) -> int:
            size = self.connections[connection]
            return -size if size >= _SMALL else 0

        self._shedding = True
        for connection in sorted(self.connections, key=rank):
            if self._held <= FOR_CONNECTIONS * 0.9:
                break
            connection.shed()
        self._shedding = False
