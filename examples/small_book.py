"""A paperback from the keys of a book file, as a mapping: `python examples/small_book.py`."""

import nonoprint

book = nonoprint.make_book(
    {
        "title": "Rainy Days",
        "trim": "6x9",
        "seed": "rainy-days-1",
        "chapter": [
            {"title": "Drizzle", "count": 10, "size": 8, "difficulty": "easy"},
            {"title": "Downpour", "count": 10, "size": 10, "difficulty": "hard"},
        ],
    }
)
book.save("rainy-days.pdf")
book.save("rainy-days.json")  # Give this to the next volume as "exclude".
print(f"Made a book of {len(book.puzzles)} puzzles")
