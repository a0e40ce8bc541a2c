"""Draws one face of a layout for piece after piece, laying it out only when a piece differs in a way that matters."""

from collections.abc import Hashable

from msgspec import Struct

from pnp.compose.layout.frames import Interview, Question, Voice, frames_of
from pnp.compose.layout.lettering import Letterer
from pnp.compose.layout.plan import Plan, Planner
from pnp.compose.layout.sitting import Sitting
from pnp.compose.layout.spot import Face
from pnp.draw.drawing import Drawing, Item
from pnp.draw.geometry import Box
from pnp.findings import Refusal
from pnp.model.layout import Part

MOST_STEPS_TO_START = 200_000
MOST_STEPS_A_PIECE = 1_000
"""On average, once a set has used up the steps that it starts with."""
_LETTERS_A_STEP = 20
_MOST_PLANS = 1_000


class Fork(Struct, eq=False):
    """A question that laying out a face asked, and where each answer led."""

    question: Question
    ways: "dict[Hashable, Fork | Plan]"


class Painter:
    def __init__(self, root: Part, face: Face, em: float) -> None:
        self._root, self._face, self._em = root, face, em
        self._letterer = Letterer()
        self._start: dict[Hashable, Fork | Plan] = {}
        self._plans = 0
        self._steps_left = MOST_STEPS_TO_START

    def paint(self, sitting: Sitting) -> tuple[Drawing, dict[str, Box]]:
        """The face, and where its named parts are. What is wrong with it is added to the sitting's flaws."""
        step = self._start.get(None)
        while isinstance(step, Fork):
            step = step.ways.get(step.question(sitting))
        if step is None:
            del sitting.scopes[1:], sitting.flaws[:]
            step = self._plan(sitting)
        items: list[Item] = []
        flaws = sitting.flaws
        flaws += step.flaws
        for shared, slots in step.layers:
            if shared:
                items.append(shared)
            for slot in slots:
                drawn, wrong = slot.filled(sitting)
                items += drawn
                flaws += wrong
        self._steps_left += MOST_STEPS_A_PIECE - step.slots - len(sitting.scopes) - sitting.letters // _LETTERS_A_STEP
        if self._steps_left < 0:
            message = f"the layout takes over {MOST_STEPS_A_PIECE:,} steps for each of many pieces"
            raise Refusal("limit-exceeded", sitting.mendable(self._root.place()), message, "repeat fewer parts")
        return Drawing(self._face.width, self._face.height, items), step.parts

    def _plan(self, sitting: Sitting) -> Plan:
        face = self._face
        interview = Interview(sitting, self._em, min(face.width, face.height))
        frames = frames_of(self._root, 0, Voice(self._em), interview)
        plan = Planner(interview, self._letterer, face).plan(frames)
        self._steps_left -= interview.steps
        self._plans += 1
        if self._plans % _MOST_PLANS == 0:
            self._start = {}
        way: Hashable = None
        ways = self._start
        for question, answer in interview.trail:
            fork = ways.setdefault(way, Fork(question, {}))
            assert isinstance(fork, Fork)
            ways, way = fork.ways, answer
        ways[way] = plan
        return plan
