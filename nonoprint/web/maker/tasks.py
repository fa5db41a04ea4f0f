"""Every task, by the name in its address: `api/jobs/NAME`."""

from nonoprint.jobs.candidates import CandidatesRequest
from nonoprint.jobs.class_ import ClassRequest
from nonoprint.jobs.make import MakeRequest
from nonoprint.jobs.print_ import ConvertRequest, PrintRequest, print_puzzles
from nonoprint.jobs.repair import RepairRequest
from nonoprint.jobs.teach import TeachRequest
from nonoprint.web.maker import classes, draw, gallery, images
from nonoprint.web.maker.drawing import drawn_puzzle
from nonoprint.web.maker.task import Task, of_job, one_upload, uploads

TASKS = {
    "make": Task(gallery.make, MakeRequest, command="make"),
    "class": Task(classes.pack, ClassRequest, {"roster": classes.class_list}, "class"),
    "teach": Task(classes.lesson, TeachRequest, {"roster": classes.class_list}, "teach"),
    "teach-unnamed": Task(classes.lesson, TeachRequest, command="teach"),
    "roster": Task(classes.read, classes.ReadRequest, {"roster": one_upload}, is_quick=True),
    "roster-file": Task(
        classes.save, classes.SaveRequest, {"roster": classes.corrected_list}, is_quick=True
    ),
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
