"""The conformance cases ship in the package, as `umpire.conformance`."""
