"""The conformance cases: their format, and reading them from files."""

from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Annotated, Any, Literal

import msgspec
from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import replace

from umpire.calls.operation import Json
from umpire.contract.endpoints import ENDPOINTS
from umpire.faults import suggestion
from umpire.rules.values import Closed

Citation = Literal["source", "secondary", "ruling", "house_rule", "any"] | None
"""The basis on which a trace must cite a rule. `None` says that it must not cite it."""

HeaderName = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]+\Z")]
HeaderValue = Annotated[str, Meta(pattern=r"^[ -~]*\Z")]

_START_OF_GAME = {each.game: each for each in ENDPOINTS.values() if each.battle_goes_to}
STARTED_BY = {
    each.id: _START_OF_GAME[each.game]
    for each in ENDPOINTS.values()
    if "battle" in each.request_type.__struct_fields__
}
"""For each operation that takes a battle, the one that starts such a battle."""


class CaseError(ValueError):
    """Cases cannot be read."""


class Repeat(Closed, frozen=True):
    """A long stretch of a body, described so that the file need not hold it."""

    repeat: str
    times: Annotated[int, Meta(ge=1, le=2**24)]


class Case(Closed, frozen=True):
    """One request, and what any correct server answers to it."""

    name: Annotated[str, Meta(min_length=1)]
    expect: dict[str, Any]
    operation: str | None = None
    path: Annotated[str, Meta(pattern=r"^/[!-~]*\Z")] | None = None
    method: Literal["GET", "POST", "PUT", "PATCH", "DELETE"] = "POST"
    headers: dict[HeaderName, HeaderValue] = {}  # noqa: RUF012 (msgspec copies it)
    setup: tuple[str | Json, ...] = ()
    request: Any | UnsetType = UNSET
    body: tuple[str | Repeat, ...] | None = None
    encoding: Literal["utf-8", "iso-8859-1"] = "utf-8"
    status: int = 200
    expect_headers: dict[str, str] = {}  # noqa: RUF012
    trace: dict[str, Citation] = {}  # noqa: RUF012

    def __post_init__(self) -> None:
        if (self.operation is None) == (self.path is None):
            raise ValueError("Give either `operation` or `path`")
        if self.request is not UNSET and self.body is not None:
            raise ValueError("Give `request` or `body`, not both")
        for part in self.body or ():
            (part if isinstance(part, str) else part.repeat).encode(self.encoding)
        if self.operation is not None and self.operation not in ENDPOINTS:
            raise ValueError(
                f"There is no operation {self.operation!r}.{suggestion(self.operation, ENDPOINTS)}"
            )
        if self.setup and not (self.operation in STARTED_BY and isinstance(self.request, dict)):
            raise ValueError(f"Give `setup` only with a `request` to {' or '.join(STARTED_BY)}")

    @property
    def route(self) -> str:
        """Where it is sent, below the server's base path."""
        return self.path or ENDPOINTS[str(self.operation)].path

    @property
    def content(self) -> bytes | None:
        """The body that is sent, if there is one."""
        if self.body is None:
            return None if self.request is UNSET else msgspec.json.encode(self.request)
        parts = (part if isinstance(part, str) else part.repeat * part.times for part in self.body)
        return "".join(parts).encode(self.encoding)

    @property
    def request_headers(self) -> dict[str, str]:
        """The headers that are sent."""
        has_body = self.body is not None or self.request is not UNSET
        return ({"Content-Type": "application/json"} if has_body else {}) | self.headers


class _File(Closed, frozen=True):
    about: str
    cases: Annotated[tuple[Case, ...], Meta(min_length=1)]
    setups: dict[str, tuple[str | Json, ...]] = {}  # noqa: RUF012


Topics = dict[str, tuple[Case, ...]]


def load(folder: Traversable | None = None) -> Topics:
    """The cases of each JSON file in a folder, by its name. By default, those in the package."""
    folder = folder or files("umpire.conformance")
    try:
        found = {file.name: file for file in folder.iterdir() if _holds_cases(file)}
        topics: Topics = {}
        for name in sorted(found):  # `a.json` and `a.JSON` are one topic.
            topic = name.rpartition(".")[0]
            topics[topic] = topics.get(topic, ()) + _read(found[name])
    except OSError as error:
        raise CaseError(f"Cannot read {error.filename}: {error.strerror}.") from None
    if not topics:
        raise CaseError(f"There is no JSON file in {folder}.")
    return topics


def _holds_cases(file: Traversable) -> bool:
    """Hidden files are an editor's or a system's, such as the `._a.json` of macOS."""
    return file.name.lower().endswith(".json") and not file.name.startswith(".")


def _read(file: Traversable) -> tuple[Case, ...]:
    try:
        text = file.read_text("utf-8-sig")
        _check_depth(msgspec.json.decode(text))
        return _with_setups(msgspec.json.decode(text, type=_File))
    except KeyError as error:
        raise CaseError(f"{file}: There is no earlier setup named {error}") from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise CaseError(f"{file}: {error}") from None
    except RecursionError:
        raise CaseError(f"{file}: It is nested far more deeply than any case.") from None


def _check_depth(value: object, room: int = 100) -> None:
    """What only just fits the stack here would overflow it as it is sent or compared."""
    if not room:
        raise RecursionError
    if isinstance(value, dict | list):
        for member in value.values() if isinstance(value, dict) else value:
            _check_depth(member, room - 1)


def _with_setups(file: _File) -> tuple[Case, ...]:
    """The cases, with the requests of each named setup in place of its name."""
    named: dict[str, tuple[Json, ...]] = {}

    def written_out(setup: tuple[str | Json, ...]) -> tuple[Json, ...]:
        return tuple(
            r for item in setup for r in (named[item] if isinstance(item, str) else [item])
        )

    for name, setup in file.setups.items():
        named[name] = written_out(setup)
    return tuple(replace(case, setup=written_out(case.setup)) for case in file.cases)


def select(topics: Topics, text: str) -> Topics:
    """The cases with `text` in their `topic: name`, in any case of letters."""
    chosen = {
        topic: tuple(case for case in cases if text.lower() in f"{topic}: {case.name}".lower())
        for topic, cases in topics.items()
    }
    if not any(chosen.values()):
        raise CaseError(f"No case matches {text!r}. The topics are {', '.join(topics)}.")
    return {topic: cases for topic, cases in chosen.items() if cases}
