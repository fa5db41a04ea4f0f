from concurrent.futures import ThreadPoolExecutor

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
        ]:
            dealt = await (await http.get(f"/api/puzzle?{query}")).json()
            assert dealt.keys() == {"seed", "difficulty", "clues", "credit"}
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
            ("size=100", "5, 10, 15 or 20"),
            ("size=10x15", "5, 10, 15 or 20"),
            ("size=big", "not a size"),
            ("difficulty=herd", '"hard"'),
            ("theme=animal", '"animals"'),
            ("start=0", "from 1"),
            ("start=-1", "number"),
            ("seed=" + "x" * 201, "the most is 200"),
        ]:
            reply = await http.get(f"/api/puzzle?{query}")
            assert (reply.status, words in await reply.text()) == (400, True), query
