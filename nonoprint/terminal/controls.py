"""Which key or mouse button does what, and the help that says so."""

from collections.abc import Callable

from nonoprint.model.puzzle import MAX_SIDE
from nonoprint.play.game import Cell
from nonoprint.terminal.events import Mouse
from nonoprint.terminal.layout import Layout
from nonoprint.terminal.session import Session

Action = Callable[[Session], None]

JUMP = 5


def _move(across: int, down: int) -> Action:
    return lambda session: session.move_by(across, down)


def _start_or_drop_stroke(session: Session) -> None:
    if session.stroke:
        session.stroke = None
    else:
        session.start_stroke()


_BINDINGS: dict[str, Action] = {
    "left h": _move(-1, 0),
    "down j": _move(0, 1),
    "up k": _move(0, -1),
    "right l": _move(1, 0),
    "shift-left H": _move(-JUMP, 0),
    "shift-down J page-down": _move(0, JUMP),
    "shift-up K page-up": _move(0, -JUMP),
    "shift-right L": _move(JUMP, 0),
    "home": _move(-MAX_SIDE, 0),
    "end": _move(MAX_SIDE, 0),
    "space enter f": lambda session: session.mark(Cell.FILLED),
    "x": lambda session: session.mark(Cell.CROSSED),
    "backspace delete": Session.clear,
    "s v": _start_or_drop_stroke,
    "escape": Session.dismiss,
    "u ctrl-z": Session.undo,
    "U ctrl-y ctrl-r": Session.redo,
    "i": Session.hint,
    "a": Session.ask_to_give_up,
    "r": Session.ask_to_restart,
    "n": Session.ask_for_next,
    "?": Session.show_help,
    "q": Session.quit,
}
KEYS = {key: action for keys, action in _BINDINGS.items() for key in keys.split()}

RULES = (
    "Each number is a run of filled cells in its row or column, in order, with a gap between "
    "runs. Match every clue to win; crosses are only your notes."
)
HELP = (
    ("arrows, h j k l", "move; with Shift, five cells"),
    ("space, f, Enter", "fill, or clear a filled cell"),
    ("x", "cross out, or clear a cross"),
    ("Backspace", "clear"),
    ("s", "start a stroke; move, then end it with space or x"),
    ("left, right click", "fill, cross out; drag for a stroke"),
    ("Esc", "drop the stroke, or the message"),
    ("u, Ctrl+Z", "undo"),
    ("U, Ctrl+Y", "redo"),
    ("i", "hint"),
    ("a", "show the answer, which ends the puzzle"),
    ("r", "restart"),
    ("n", "new puzzle; this one is kept"),
    ("q", "quit; nonoprint play resumes the game"),
)
REMINDERS = ("space fill", "x cross", "s stroke", "u undo", "i hint", "? help", "q quit")
STROKE_REMINDERS = ("space fill", "x cross", "Esc cancel")
END_REMINDERS = ("n new puzzle", "r restart", "q quit")


def press(session: Session, key: str) -> None:
    if session.showing_help:
        session.showing_help = False
    elif session.question:
        session.reply(key in ("y", "Y"))
    elif action := KEYS.get(key):
        if not session.hinted:  # A hint is needed while it is followed.
            session.notice = ""
        action(session)


class Pointer:
    """Turns presses, drags and releases into clicks and strokes."""

    def __init__(self) -> None:
        self._held = False

    def handle(self, session: Session, mouse: Mouse, layout: Layout | None) -> None:
        if mouse.kind in ("drag", "release"):
            if layout:
                self._follow(session, mouse, layout)
        elif session.showing_help or session.question:
            press(session, "escape")
        elif mouse.kind in ("wheel-up", "wheel-down"):
            session.move_by(0, -JUMP if mouse.kind == "wheel-up" else JUMP)
        elif layout:
            self._held, session.stroke = False, None
            if layout.is_on_grid(mouse.x, mouse.y) and not session.attempt.is_over:
                session.move_to(*layout.cell_towards(mouse.x, mouse.y))
                session.start_stroke(Cell.FILLED if mouse.kind == "left" else Cell.CROSSED)
                self._held = True

    def _follow(self, session: Session, mouse: Mouse, layout: Layout) -> None:
        if not (self._held and session.stroke):
            return
        # Only a drag scrolls: a release must end the stroke where the player saw it end.
        x, y = layout.cell_towards(mouse.x, mouse.y, beyond=mouse.kind == "drag")
        session.move_to(x, y)
        if mouse.kind == "release":
            self._held = False
            session.mark(session.stroke.mark)
