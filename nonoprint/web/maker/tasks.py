"""Every task, by the name in its address: `api/jobs/NAME`."""

from nonoprint.jobs.candidates import CandidatesRequest
from nonoprint.jobs.class_ import ClassRequest, make_class
from nonoprint.jobs.make import MakeRequest
from nonoprint.jobs.print_ import ConvertRequest, PrintRequest, print_puzzles
from nonoprint.jobs.repair import RepairRequest
from nonoprint.web.maker import draw, gallery, images
from nonoprint.web.maker.drawing import drawn_puzzle
from nonoprint.web.maker.task import Task, of_job, one_upload, uploads

TASKS = {
    "make": Task(gallery.make, MakeRequest, command="make"),
    "class": Task(of_job(make_class), ClassRequest, {"roster": one_upload}, "class"),
    "print": Task(of_job(print_puzzles), PrintRequest, {"sources": uploads}, "print"),
    "gallery": Task(gallery.search, gallery.Search, is_quick=True),
    "thumbnails": Task(gallery.thumbnails, gallery.Thumbnails, is_quick=True),
    "photo": Task(images.photo, images.PhotoRequest, {"image": one_upload}, is_quick=True),
    "candidates": Task(images.candidates, CandidatesRequest, is_quick=True),
    "verdict": Task(draw.verdict, draw.Drawn, {"drawing": drawn_puzzle}, is_quick=True),
    "formats": Task(draw.formats, draw.Drawn, {"drawing": drawn_puzzle}, is_quick=True),
    "picture": Task(draw.picture, MakeRequest, is_quick=True),
    "open": Task(draw.open_file, draw.OpenRequest, {"source": one_upload}, is_quick=True),
    "repair": Task(draw.repair, RepairRequest, {"sources": uploads}, is_quick=True),
    "convert": Task(draw.convert, ConvertRequest, {"sources": uploads}, "convert", is_quick=True),
}
