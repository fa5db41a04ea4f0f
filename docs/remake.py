"""Remake the examples' outputs and the docs' pictures: `python -m docs.remake [RECIPE...]`.

Run it from the top of the checkout, with the `test` extra and Chromium installed.
"""

import sys
from importlib import import_module
from pathlib import Path

RECIPES = sorted(path.stem for path in Path(__file__).with_name("recipes").glob("*.py"))

if __name__ == "__main__":
    for name in sys.argv[1:] or RECIPES:
        if name not in RECIPES:
            sys.exit(f"There is no recipe {name}. Choose from {', '.join(RECIPES)}.")
        print(f"Remaking {name}", flush=True)
        import_module(f"docs.recipes.{name}").remake()
