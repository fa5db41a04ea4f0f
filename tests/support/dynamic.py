"""The usual line solver: dynamic programming on one line at a time, with a queue of changed lines.

It is the yardstick of benchmarks/checking.py, so it is written as one would for use: each line
costs cells × blocks, and a line is looked at again only when one of its cells has changed.
"""

from collections import deque
from itertools import accumulate


def _fits(clue, line):
    """table[j][i]: the first j blocks fit the first i cells, the last of which is empty."""
    crosses = list(accumulate((mark == "x" for mark in line), initial=0))
    table = [[False] * (len(line) + 1) for _ in range(len(clue) + 1)]
    table[0][0] = True
    for j, row in enumerate(table):
        size = clue[j - 1] if j else 0
        for i in range(sum(clue[:j]) + j or 1, len(line) + 1):
            if line[i - 1] != "#":
                start = i - 1 - size
                row[i] = row[i - 1] or (
                    j > 0 and table[j - 1][start] and crosses[start] == crosses[i - 1]
                )
    return table, crosses


def solve_line(clue, line):
    """What all placements agree on, or None if there is none."""
    length, blocks = len(line), len(clue)
    onward, crosses = _fits(clue, [*line, "x"])
    if not onward[blocks][length + 1]:
        return None
    backward, _ = _fits(clue[::-1], [*line[::-1], "x"])
    covers = [0] * (length + 1)
    for j, size in enumerate(clue):
        before, after = onward[j], backward[blocks - 1 - j]
        for start in range(length - size + 1):
            end = start + size
            if before[start] and after[length - end] and crosses[start] == crosses[end]:
                covers[start] += 1
                covers[end] -= 1
    result = list(line)
    for i, covered in enumerate(accumulate(covers[:length])):
        if line[i] == ".":
            if not covered:
                result[i] = "x"
            elif not any(
                onward[j][i + 1] and backward[blocks - j][length - i] for j in range(blocks + 1)
            ):
                result[i] = "#"
    return result


def solve(rows, columns, givens=None):
    """The marks when no line moves any more, or None if a line has no placement."""
    grid = [list(row) for row in givens or ["." * len(columns)] * len(rows)]
    queue = deque([(True, y) for y in range(len(rows))] + [(False, x) for x in range(len(columns))])
    waiting = set(queue)
    while queue:
        is_row, index = entry = queue.popleft()
        waiting.remove(entry)
        line = grid[index][:] if is_row else [row[index] for row in grid]
        solved = solve_line((rows if is_row else columns)[index], line)
        if solved is None:
            return None
        for place, mark in enumerate(solved):
            if mark != line[place]:
                x, y = (place, index) if is_row else (index, place)
                grid[y][x] = mark
                if (not is_row, place) not in waiting:
                    waiting.add((not is_row, place))
                    queue.append((not is_row, place))
    return tuple(map("".join, grid))
