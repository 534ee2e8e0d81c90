import ctypes
import os

import pytest

from tests.system.deploy.programs import run

_CLONE_NEWNET = 0x40000000


@pytest.fixture(scope="module")
def own_network():
    """Puts the tests, and all that they start, in a network that has nothing but loopback.

    So the deployment files are used as they are, fixed ports and all, and are open to nobody.
    """
    libc = ctypes.CDLL(None, use_errno=True)
    with open("/proc/thread-self/ns/net") as outside:
        assert libc.unshare(_CLONE_NEWNET) == 0, f"Needs root: {os.strerror(ctypes.get_errno())}."
        try:
            run("ip", "link", "set", "lo", "up")
            yield
        finally:
            assert libc.setns(outside.fileno(), _CLONE_NEWNET) == 0
