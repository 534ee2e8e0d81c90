"""The settings of `umpire serve`, from environment variables."""

import math
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct, field

from umpire.rules.values import doc

PREFIX = "UMPIRE_"
MOST_WORKERS_BY_DEFAULT = 8

_ADDRESS = re.compile(r"unix:.+|(\[[0-9a-fA-F:.]+\]|[\w.-]+):(?P<port>[0-9]{1,5})").fullmatch
_ORIGIN = r"[a-z][a-z0-9+.-]*://(\[[0-9a-f:.]+\]|[a-z0-9_.-]+)(:[0-9]{1,5})?"


class SettingError(ValueError):
    """A setting has a value that cannot be used."""


def default_workers(cgroup: Path = Path("/sys/fs/cgroup")) -> int:
    """One for each processor that this process may really use, as a container's limit has it."""
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    limits = [usable or 1, MOST_WORKERS_BY_DEFAULT]
    for files in (["cpu.max"], ["cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"]):
        with suppress(OSError):
            quota, period = " ".join((cgroup / name).read_text() for name in files).split()
            if quota.isdigit():
                limits.append(math.ceil(int(quota) / int(period)))
    return min(limits)


class Settings(Struct, frozen=True):
    """Each is read from `UMPIRE_` and its name in capitals. A description says what it takes."""

    bind: Annotated[str, doc("HOST:PORT or unix:PATH")] = "127.0.0.1:8000"
    workers: Annotated[int, Meta(ge=1, le=256), doc("a whole number from 1 to 256")] = field(
        default_factory=default_workers
    )
    request_timeout: Annotated[int, Meta(ge=1, le=300), doc("whole seconds from 1 to 300")] = 15
    keepalive: Annotated[int, Meta(ge=1, le=3600), doc("whole seconds from 1 to 3600")] = 75
    access_log: Annotated[bool, doc("true or false")] = True
    cors_origins: Annotated[
        str,
        Meta(pattern=rf"^(\*|{_ORIGIN}(, *{_ORIGIN})*|)\Z"),
        doc("*, or origins such as https://club.example with commas between, or nothing"),
    ] = "*"


def read(environ: Mapping[str, str], flags: Mapping[str, str]) -> Settings:
    """Read the settings. A command-line flag wins over its variable."""
    fields = {each.name: each for each in msgspec.structs.fields(Settings)}
    given = {}
    for variable, text in environ.items():
        name = variable.removeprefix(PREFIX).lower() if variable.startswith(PREFIX) else ""
        if name in fields:
            given[name] = variable, text
        # Only near misses: Kubernetes itself sets UMPIRE_PORT and the like for a service so named.
        elif meant := get_close_matches(name, fields, n=1, cutoff=0.75):
            raise SettingError(
                f"{variable} is no setting. Did you mean {PREFIX}{meant[0].upper()}?"
            )
    given |= {name: (f"--{name}", text) for name, text in flags.items()}

    values = {}
    for name, (origin, text) in given.items():
        declared = fields[name].type
        with suppress(msgspec.ValidationError):
            values[name] = msgspec.convert(text, declared, strict=False)
        if name not in values or (name == "bind" and not _is_address(text)):
            takes = declared.__metadata__[-1].description
            raise SettingError(f"{origin} takes {takes}, not {text!r}.")
    return Settings(**values)


def _is_address(text: str) -> bool:
    address = _ADDRESS(text)
    return address is not None and int(address["port"] or 0) < 2**16
