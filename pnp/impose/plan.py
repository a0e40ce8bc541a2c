"""Which pieces go on which sheet, with what bleed and backs, and which way round."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from pnp.compose.piece import Piece
from pnp.draw.drawing import Drawing
from pnp.draw.geometry import Box
from pnp.impose.options import MARGIN, Backs, PrintOptions
from pnp.impose.packing import Block, Lot, capacity, pack
from pnp.impose.sheet import FURNITURE
from pnp.model.length import MM, Size

CARD_BLEED = 3 * MM
TOKEN_BLEED = 2 * MM
FOLD_BLEED = 1.5 * MM
ROUND_GAP = 1.5 * MM
FOLD_GUTTER = 3 * MM
"""From the fold to the nearest bleed."""
_EDGE = MARGIN + 0.3 * MM
"""A little more than the margin, for the outer half of a cut line. Nine poker cards on Letter leave 6.35 mm."""


class Job(Struct, frozen=True, eq=False):
    """One piece as it is to be printed."""

    piece: Piece
    copies: int
    back: Drawing | None
    scale: float = 1.0


class Batch(Struct, frozen=True, eq=False):
    """Pieces of one size and bleed, one job a copy. Those that lie the other way from the first are turned."""

    jobs: list[Job]
    width: float
    height: float
    bleed: float
    gap: float
    round: bool

    @property
    def lot(self) -> Lot:
        return Lot(self.width + 2 * self.bleed, self.height + 2 * self.bleed, self.gap, len(self.jobs))


class Frame(Struct, frozen=True):
    """A page, and the area of it in which fronts may lie."""

    page: Size
    area: Box
    upright_fold: bool | None = None
    """Whether the fold runs from top to bottom; None if there is none."""


class Plan(Struct, frozen=True, eq=False):
    """A run of sheets that are all printed the same way."""

    backs: Backs
    frame: Frame
    batches: Sequence[Batch]
    sheets: list[list[Block]]


def frames(paper: Size, backs: Backs) -> list[Frame]:
    """The ways to use a sheet, the plainest first."""
    # A printer turns a page that lies the other way as it likes, and no --back-offset could allow for that.
    pages = [paper] if backs == "duplex" else [paper, paper.turned()]
    found = []
    for page in pages:
        width, height = page.width - 2 * _EDGE, page.height - 2 * _EDGE
        if backs != "fold":
            found.append(Frame(page, Box(_EDGE, _EDGE, width, height - FURNITURE)))
            found.append(Frame(page, Box(_EDGE, _EDGE, width - FURNITURE, height)))
            continue
        across, down, inset = width / 2 - FOLD_GUTTER, height / 2 - FOLD_GUTTER, _EDGE + FURNITURE
        found += [
            Frame(page, Box(_EDGE, _EDGE, across, height - FURNITURE), True),
            Frame(page, Box(inset, _EDGE, across - FURNITURE, height), True),
            Frame(page, Box(_EDGE, inset, width, down - FURNITURE), False),
            Frame(page, Box(_EDGE, _EDGE, width - FURNITURE, down), False),
        ]
    return found


def most_a_sheet(lot: Lot, paper: Size, backs: Backs) -> int:
    return max(capacity(lot, frame.area.width, frame.area.height) for frame in frames(paper, backs))


def plan_sheets(jobs: Sequence[Job], backs: Backs, options: PrintOptions) -> list[Plan]:
    """Runs of sheets for jobs that each fit the paper."""
    if backs == "none" or options.bleed is not None:
        return _plans(_batches(jobs, backs, options, bled=False), backs, options.paper)
    # Cards with one back can share cuts, since drift only shows the same back. Unlike backs need a bleed between
    # them, or sheets of their own: whichever takes less paper.
    bled = _plans(_batches(jobs, backs, options, bled=True), backs, options.paper)
    count = sum(len(plan.sheets) for plan in bled)
    alike: dict[Drawing | None, list[Job]] = {}
    for job in jobs:
        alike.setdefault(job.back, []).append(job)
        if len(alike) >= max(count, 2):
            return bled
    shared = [
        plan
        for same in alike.values()
        for plan in _plans(_batches(same, backs, options, bled=False), backs, options.paper)
    ]
    return shared if len(alike) == 1 or sum(len(plan.sheets) for plan in shared) < count else bled


def _batches(jobs: Sequence[Job], backs: Backs, options: PrintOptions, *, bled: bool) -> list[Batch]:
    batches: dict[tuple[float, float, bool, str], Batch] = {}
    known: dict[tuple[float, float, float, str, str], list[Job]] = {}
    for job in jobs:
        piece = job.piece
        exact = (piece.front.width, piece.front.height, job.scale, piece.shape, piece.set.kind)
        if exact not in known:
            width, height = piece.front.width * job.scale, piece.front.height * job.scale
            is_round = piece.shape in ("circle", "hex")
            key = (round(min(width, height), 2), round(max(width, height), 2), is_round, piece.set.kind)
            if key not in batches:
                bleeds = bled or (is_round and backs != "none")
                bleed = _usual_bleed(piece, backs) if bleeds and options.bleed is None else options.bleed or 0.0
                gap = (ROUND_GAP if is_round and not bleed else 0.0) if options.gap is None else options.gap
                batch = Batch([], width, height, bleed, gap, is_round)
                # A bleed that nobody asked for must not be what keeps a piece off the paper.
                batches[key] = batch if most_a_sheet(batch.lot, options.paper, backs) else replace(batch, bleed=0.0)
            known[exact] = batches[key].jobs
        known[exact] += [job] * job.copies
    return list(batches.values())


def _usual_bleed(piece: Piece, backs: Backs) -> float:
    return FOLD_BLEED if backs == "fold" else TOKEN_BLEED if piece.set.kind == "tokens" else CARD_BLEED


def _plans(batches: Sequence[Batch], backs: Backs, paper: Size) -> list[Plan]:
    lots = [batch.lot for batch in batches]
    ways = frames(paper, backs)
    fits = [[capacity(lot, way.area.width, way.area.height) > 0 for lot in lots] for way in ways]
    if not any(map(all, fits)):
        # One piece needs the ruler at the side and another needs it at the foot.
        most = max(fits, key=sum)
        halves = ([batch for batch, fit in zip(batches, most, strict=True) if fit is side] for side in (True, False))
        return [plan for half in halves for plan in _plans(half, backs, paper)]
    best = [
        min(
            (
                Plan(backs, way, batches, pack(lots, way.area.width, way.area.height, tight=tight))
                for way, fit in zip(ways, fits, strict=True)
                if all(fit)
            ),
            key=_cost,
        )
        for tight in ((False, True) if len(lots) > 1 else (False,))
    ]
    return [min(best, key=lambda plan: len(plan.sheets))]


def _cost(plan: Plan) -> tuple[int, int, int]:
    """Fewest sheets, then the fullest first one, then fewest pieces on their side."""
    turned = sum(block.count for blocks in plan.sheets for block in blocks if block.turned)
    return len(plan.sheets), -sum(block.count for block in plan.sheets[0]), turned
