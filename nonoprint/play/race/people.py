"""Who is at a table: those seated, those watching, those who may come back, and the host."""

from dataclasses import dataclass

from nonoprint.model.errors import NotPossibleError
from nonoprint.play.race.settings import clean_name
from nonoprint.words.text import quoted

GRACE_SECONDS = 60
MOST_WATCHERS = 100
MOST_REMEMBERED = 200
"""How many of those who have gone keep their name and score, in case they return."""


@dataclass(eq=False)
class Person:
    id: int
    """Public, unlike the token."""
    name: str | None = None
    connected: bool = False
    due_back: float | None = None
    """When their time to come back runs out."""
    ready: bool = False
    wins: int = 0
    removed: bool = False

    @property
    def gone(self) -> bool:
        return not self.connected and self.due_back is None


class People:
    def __init__(self, seats: int) -> None:
        self.seats = seats
        self.by_token: dict[str, Person] = {}
        self.seated: list[Person] = []
        self.host: Person | None = None
        self._last_id = 0

    @property
    def watchers(self) -> list[Person]:
        return [p for p in self.by_token.values() if p.connected and p not in self.seated]

    @property
    def due_back(self) -> list[tuple[float, Person]]:
        return [(p.due_back, p) for p in self.by_token.values() if p.due_back is not None]

    def arrive(self, token: str) -> Person:
        person = self.by_token.get(token)
        has_place = person and (person.connected or person in self.seated or person is self.host)
        if not has_place and len(self.watchers) >= MOST_WATCHERS:
            raise NotPossibleError("This table has no room for another watcher.")
        if person is None:
            self._last_id += 1
            person = self.by_token[token] = Person(self._last_id)
        person.connected, person.due_back = True, None
        return person

    def disconnect(self, person: Person, now: float) -> None:
        person.connected = False
        if person in self.seated or person is self.host:
            person.due_back = now + GRACE_SECONDS

    def sit(self, person: Person, name: str) -> None:
        name = clean_name(name)
        if person in self.seated:
            raise NotPossibleError("You have a seat already.")
        if person.removed and person is not self.host:
            raise NotPossibleError("The host has removed you from this race. You may watch.")
        if len(self.seated) >= self.seats:
            raise NotPossibleError("Every seat is taken. You may watch.")
        if any(name.casefold() == str(other.name).casefold() for other in self.seated):
            raise NotPossibleError(f"Someone here is called {quoted(name)}. Add an initial.")
        person.name, person.ready, person.removed = name, False, False
        self.seated.append(person)

    def stand(self, person: Person) -> None:
        if person not in self.seated:
            raise NotPossibleError("You have no seat.")
        self.seated.remove(person)
        person.ready = False

    def remove(self, person_id: int) -> None:
        person = next((p for p in self.seated if p.id == person_id and p is not self.host), None)
        if person is None:
            raise NotPossibleError("That guest has no seat at this table.")
        self.stand(person)
        person.removed = True

    def free_seats_of_the_gone(self) -> None:
        self.seated = [person for person in self.seated if not person.gone]

    def move_one_seat_round(self) -> None:
        self.seated = self.seated[-1:] + self.seated[:-1]

    def tidy(self) -> None:
        """Find a host if there is none, and forget those who will not be missed."""
        if self.host is None or self.host.gone:
            heirs = [person for person in self.seated + self.watchers if not person.gone]
            self.host = min(heirs, key=lambda p: (p.removed, not p.connected), default=None)
        gone = [token for token, p in self.by_token.items() if p.gone and p not in self.seated]
        named = [token for token in gone if self.by_token[token].name]
        for token in set(gone) - set(named[-MOST_REMEMBERED:]):
            del self.by_token[token]
