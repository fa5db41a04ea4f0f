"""`python -m nonoprint` is the same program as `nonoprint`."""

from nonoprint.cli.main import main

if __name__ == "__main__":
    main()
