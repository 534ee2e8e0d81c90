"""`python -m umpire` is the `umpire` command."""

import sys

from umpire.cli import main

sys.exit(main())
