from io import BytesIO

from PIL import Image, ImageDraw

from nonoprint.model.sources import File
from nonoprint.model.work import Watcher
from nonoprint.web.maker.working import Order, carry_out


def tent():
    image = Image.new("L", (80, 80), 255)
    ImageDraw.Draw(image).polygon([(5, 75), (40, 5), (75, 75)], 0)
    image.save(png := BytesIO(), "PNG")
    return File("tent.png", png.getvalue())


def test_candidates_are_handed_over_as_they_come():
    parts, ready = [], []
    watcher = Watcher(progress=lambda _: ready.append(len(parts)), part=parts.append)
    outcome = carry_out(Order("candidates", {"image": [tent()], "size": 10}), watcher)
    assert parts == outcome.data["result"]["grids"]
    assert parts[0]["candidate"] is None
    assert any(0 < count < len(parts) for count in ready)


def test_an_image_in_place_of_a_class_list_is_offered_no_encodings():
    result = carry_out(Order("roster", {"roster": tent()}), Watcher()).data["result"]
    assert result["problem"]["cause"].endswith("This is an image.")
    assert result["encodings"] == []
