from concurrent.futures import ThreadPoolExecutor
from itertools import chain, pairwise

import pypdfium2

from nonoprint import Puzzle, make
from nonoprint.web.race.app import race_server
from nonoprint.web.site import Site
from tests.support.clients import client_of, in_event_loop


def server():
    return client_of(race_server(Site(), make_executor=ThreadPoolExecutor))


@in_event_loop
async def test_an_address_gives_the_puzzle_that_make_gives():
    async with server() as http:
        for query, puzzle in [
            ("seed=Friday-Quiz", make(seed="friday-quiz")),
            ("size=15&seed=a&difficulty=3&start=4", make(15, "a", "hard", number=4)),
            ("size=20&seed=a&theme=Animals", make(20, "a", theme="animals")),
            ("seed=a&theme=animals", make(seed="a", theme="animals")),
            ("size=5&seed=a&theme=any", make(5, "a", theme="any")),
            ("size=8&seed=a&theme=Easter", make(8, "a", theme="easter")),
            ("size=20&seed=a&theme=any&style=Woodcut", make(20, "a", theme="any", style="woodcut")),
        ]:
            dealt = await (await http.get(f"/api/puzzle?{query}")).json()
            assert dealt.keys() == {"seed", "difficulty", "clues", "legend", "credit"}
            assert (puzzle.author or "") in dealt["credit"] and bool(dealt["credit"]) == bool(
                puzzle.author
            )
            assert Puzzle(**dealt["clues"]) == Puzzle(puzzle.rows, puzzle.columns)
            answer = await (await http.get(f"/api/answer?{query}")).json()
            assert answer == {"solution": list(puzzle.solution.rows), "title": puzzle.title}


@in_event_loop
async def test_the_pdf_is_the_sheet_without_its_picture():
    async with server() as http:
        reply = await http.get("/api/pdf?size=15&seed=zoo&theme=animals")
        (page,) = pypdfium2.PdfDocument(await reply.read())
    text = page.get_textpage().get_text_range()
    assert reply.content_disposition.filename == "zoo.pdf"
    assert "zoo" in text
    assert make(15, "zoo", theme="animals").title not in text


@in_event_loop
async def test_a_wrong_address_is_explained():
    async with server() as http:
        for query, words in [
            ("size=100", "5, 8, 10, 15, 20, 30"),
            ("size=10x15", "5, 8, 10, 15, 20, 30"),
            ("size=big", "not a size in the browser. Choose from: 5, 8, 10, 15, 20, 30."),
            ("size=200", "not a size in the browser. Choose from: 5, 8, 10, 15, 20, 30."),
            ("sise=15", 'Did you mean "size"?'),
            ("size=15&Size=20", "twice"),
            ("difficulty=herd", '"hard"'),
            ("theme=animal", '"animals"'),
            ("style=woodcut", "needs a theme"),
            ("style=woodcut&colour&theme=any", "twice"),
            ("style=wodcut", '"woodcut"'),
            ("colour=red", "yes, no"),
            ("start=0", "from 1"),
            ("start=-1", "number"),
            ("seed=" + "x" * 201, "the most is 200"),
        ]:
            reply = await http.get(f"/api/puzzle?{query}")
            assert (reply.status, words in await reply.text()) == (400, True), query


@in_event_loop
async def test_a_puzzle_has_one_address_however_it_is_asked_for():
    async with server() as http:
        for query in (
            "Size=15x15&SEED=Zoo&theme=Animals&difficulty=2&start=1",
            "seed=zoo&size=15&difficulty=Medium&theme=animals&utm_source=news&fbclid=1",
        ):
            reply = await http.get(f"/api/puzzle?{query}")
            tidy = "puzzle?size=15&difficulty=medium&theme=animals&seed=zoo"
            assert reply.headers["Content-Location"] == tidy


@in_event_loop
async def test_the_next_picture_is_never_the_last_and_none_repeats_before_they_run_out():
    async with server() as http:
        query, rounds = "size=10&theme=animals&difficulty=hard&seed=a", [[]]
        while len(rounds) < 5:
            rounds[-1].append((await (await http.get(f"/api/answer?{query}")).json())["title"])
            following = await (await http.get(f"/api/next?{query}")).json()
            query = following["query"]
            if following["ran_out_at"]:
                assert following["ran_out_at"] == len(set(rounds[-1])) == len(rounds[-1])
                rounds.append([])
    assert all(one != other for one, other in pairwise(chain(*rounds)))


@in_event_loop
async def test_an_address_that_is_no_page_leads_to_one():
    async with server() as http:
        for path in ("/solo/", "/Solo", "/solo.html", "/solo//"):
            assert (await http.get(f"{path}?size=15")).url.path_qs == "/solo?size=15"
        reply = await http.get('/sollo?size=15&seed="><b>', headers={"Accept": "text/html"})
        page = await reply.text()
        assert reply.status == 404
        assert 'href="./solo?size=15&amp;seed=' in page and "<b>" not in page
        assert await (await http.get("/api/none")).text() == "There is no page at this address."


@in_event_loop
async def test_colour_is_asked_for_in_any_spelling_and_comes_with_its_inks():
    puzzle = make(10, "a", theme="food", colour=True)
    async with server() as http:
        for words in ("colour", "Color=1", "style=color", "colour=yes&style=colour"):
            reply = await http.get(f"/api/puzzle?theme=food&seed=a&{words}")
            tidy = "puzzle?size=10&theme=food&style=colour&seed=a"
            assert reply.headers["Content-Location"] == tidy
        dealt = await reply.json()
    assert dealt["clues"]["rows"] == [[*map(list, clue)] for clue in puzzle.blocks("row")]
    assert {ink["letter"] for ink in dealt["legend"]["inks"]} == set(puzzle.ink_letters)


@in_event_loop
async def test_hints_alone_solve_a_puzzle_and_a_check_finds_only_what_is_wrong():
    async with server() as http:

        async def ask(route, query, rows):
            return await http.post(f"/api/{route}?{query}", json={"marks": [*map("".join, rows)]})

        for query, colour in [("size=5&seed=a", False), ("size=5&seed=a&colour", True)]:
            answer = [row.replace(".", "x") for row in make(5, "a", colour=colour).solution.rows]
            marks = [["."] * 5 for _ in range(5)]
            while (reply := await ask("hint", query, marks)).ok:
                hint = await reply.json()
                assert hint["text"].startswith(hint["line"].title()) and not hint["is_mistake"]
                assert hint["cells"] and all(marks[y][x] == "." for x, y in hint["cells"])
                for x, y in hint["cells"]:
                    marks[y][x] = answer[y][x]
            assert await reply.text() == "Every line matches its clue."
            y, x = divmod(next(n for n, cell in enumerate("".join(answer)) if cell != "x"), 5)
            marks[y][x] = "x"
            assert await (await ask("mistakes", query, marks)).json() == {"cells": [[x, y]]}
            assert (await (await ask("hint", query, marks)).json())["is_mistake"]
            for wrong in (marks[1:], ["?????"] * 5, []):
                assert (await ask("hint", query, wrong)).status == 400
