#!/usr/bin/env python
"""The `secondkey` command, run from a checkout."""

from secondkey.cli.main import main

if __name__ == "__main__":
    main()
