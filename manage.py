#!/usr/bin/env python3
from gamesite.cli import main

if __name__ == "__main__":
    main()
