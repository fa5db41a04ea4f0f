"""Books: `python -m benchmarks.books`.

Every figure is the CPU time of a whole command, start-up included, and the least of a few runs.
Each book has four chapters of 15×15 patterns, from easy to expert, with hints and answers, and is
written as a PDF and a manifest.
"""

from pathlib import Path

from benchmarks.measure import NONOPRINT, Table, cold_start, command_cost

EXAMPLE = Path(__file__).resolve().parents[1] / "examples/book.toml"
COUNT = 40


def book(*arguments: object) -> list[str]:
    return [*NONOPRINT, "book", *map(str, arguments), "-o", "book.pdf", "-o", "book.json"]


def main() -> None:
    table = Table()
    small, large = (
        command_cost(book("--seed", "benchmark", "--size", 15, "--count", count), 2)
        for count in (COUNT, 10 * COUNT)
    )
    table.ratio(f"A book of {10 * COUNT}", large.seconds, f"a book of {COUNT}", small.seconds, 12)
    table.fact(f"Memory for a book of {10 * COUNT}", f"{large.megabytes:.0f} MB")
    example = command_cost(book(EXAMPLE, "--cover", "cover.pdf"), 2)
    name = "examples/book.toml with its cover"
    table.ratio(name, example.seconds, "cold start", cold_start(), at_most=60)
    table.memory(f"Memory for {name}", example.megabytes, under=200)
    table.finish()


if __name__ == "__main__":
    main()
