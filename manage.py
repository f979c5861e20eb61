#!/usr/bin/env python
from wordle_site.cli import main

if __name__ == "__main__":
    main()
