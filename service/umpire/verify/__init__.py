"""`umpire verify`: the conformance cases, and running them against any server."""
