"""The walls of a room indoors: a shack of boards, or a vault in the sandstone."""

from itertools import pairwise

from plates.draw.rooms.buildings import window
from plates.draw.rooms.land import stone
from plates.draw.rooms.pen import Pen, lying
from plates.draw.shapes import Point, arc, between, spread
from plates.draw.tints import BARK, LINEN, MOONLIGHT, PALE_WOOD, SAND, SOOT, STONE, WOOD, Tint, mix, shade
from plates.draw.words import says

HALF, BACK, EAVES, RIDGE = 2.9, 7.0, 2.2, 3.5


def cabin(pen: Pen) -> None:
    tint = mix(WOOD, STONE, pen.any(0.1, 0.6))
    for left, right in pairwise(spread(-HALF, HALF, 21)):
        board = lying([(left, 1.5), (right, 1.5), (right, BACK), (left, BACK)])
        pen.glaze(board, pen.vary(mix(tint, PALE_WOOD, 0.4)), 1)
        pen.glaze(lying([(left, 1.5), (left + 0.018, 1.5), (left + 0.018, BACK), (left, BACK)]), SOOT, 0.7)
    for x in (-HALF, HALF):
        pen.at(z=BACK).boards([(x, 0), (0, 0), (0, RIDGE), (x, EAVES)], 11, tint)
        pen.boards([(x, 0, BACK), (x, 0, 2), (x, EAVES, 2), (x, EAVES, BACK)], 20, shade(tint, 0.85))
        pen.boards([(x, EAVES, BACK), (x, EAVES, 2), (0, RIDGE, 2), (0, RIDGE, BACK)], 20, shade(tint, 0.55))
    if says(pen.stage.text, "newspaper|papered"):
        _paper(pen)
    _frame(pen)
    _daylight(pen)


def _frame(pen: Pen) -> None:
    for z in (BACK - 0.05, 5.6, 4.3):
        bent = pen.at(z=z)
        for x in (-HALF, HALF):
            bent.line([(x, 0), (x, EAVES)], BARK, 0.16)
            bent.line([(x, EAVES), (0, RIDGE)], BARK, 0.16)
        bent.line([(-HALF * 0.62, 2.68), (HALF * 0.62, 2.68)], BARK, 0.1)


def _paper(pen: Pen) -> None:
    walls = pen.at(z=BACK), pen.at(-HALF, z=BACK - HALF, turn=90), pen.at(HALF, z=BACK - HALF, turn=90)
    for wall in walls:
        for left, right in pairwise(spread(-HALF, HALF, 12)):
            for low in (0.3, 0.93, 1.56):
                wall.panel(
                    [(left, low), (right, low), (right, low + 0.63), (left, low + 0.63)],
                    pen.vary(shade(SAND, 0.8), 0.1),
                    0.75,
                )
                wall.line([(left + 0.1, low + 0.55), (right - 0.1, low + 0.55)], shade(STONE, 0.6), 0.035)
                for x in spread(left + 0.11, right - 0.11, 3):
                    wall.glaze(
                        [
                            (x - 0.06, low + 0.05),
                            (x + 0.06, low + 0.05),
                            (x + 0.06, low + 0.48),
                            (x - 0.06, low + 0.48),
                        ],
                        BARK,
                        pen.any(0.1, 0.25),
                    )


def _daylight(pen: Pen) -> None:
    """The moon comes in by a window, and by the roof too if that is holed."""
    x = pen.any(-0.7, 0.7)
    pane = pen.at(x, 1.15, BACK - 0.05)
    window(pane, 0.48, 1.15, MOONLIGHT, True)
    pane.light(0, 0.5, 4, 0.55, MOONLIGHT)
    pen.beam(
        [
            (x - 0.48, 2.3, BACK),
            (x + 0.48, 2.3, BACK),
            (x + 0.2, 0, 3.6),
            (x - 1.1, 0, 3.6),
            (x - 0.48, 1.15, BACK),
        ],
        0.1,
    )
    for across in (-0.9, -0.38):
        for z in (3.7, 4.5):
            pen.glaze(
                lying(
                    [
                        (x + across, z),
                        (x + across + 0.46, z),
                        (x + across + 0.56, z + 0.7),
                        (x + across + 0.1, z + 0.7),
                    ]
                ),
                LINEN,
                0.4,
            )
    if says(pen.stage.text, "through the roof|roofless|hole in the roof"):
        pen.fill(
            ".5,3.28,6.4 1,3.05,6.7 1.2,2.96,6.2 1.8,2.7,6.3 1.5,2.82,5.6 1.7,2.74,5 .9,3.1,5.2 .6,3.23,4.9",
            MOONLIGHT,
            0.9,
        )
        pen.beam(".5,3.2,5.6 1.7,2.7,5.6 .2,0,4.6 -1.8,0,4.6", 0.2)
        pen.at(z=5).light(-0.3, 0.8, 3.6, 0.7, MOONLIGHT)


def vault(pen: Pen) -> None:
    text = pen.stage.text
    dressed, high = says(text, "vault|whitewash|arch|brick"), 3.4 if says(text, "stair") else 1.3
    tint = mix(SAND, STONE, 0.7) if dressed else shade(SAND, 0.72)
    pen.at(z=12).rect(-6, 0, 6, 8, shade(tint, 0.55))
    if says(text, "passage|opening|tunnel"):
        passage = pen.at(z=11.9)
        passage.fill([(0.8, 0), *arc(0, 1.2, 0.8, 0.7, 0, 180), (-0.8, 0)], shade(MOONLIGHT, 0.8), 0.8)
        passage.light(0, 0.9, 6, 0.6, MOONLIGHT)
    rings = [_ring(pen, 12 * 0.925**step, high, 0.015 if dressed else 0.14) for step in range(22)]
    for step, (far, near) in enumerate(pairwise(rings)):
        _course(pen, far, near, step % 2, tint, 0.5 if dressed else 0.88)
    for z in spread(10, 3, 40):
        stone(pen.at(z=z), pen.any(2, 3.1) * pen.stage.dice.choice((-1, 1)), 0.02, pen.any(0.04, 0.14), tint)


def _ring(pen: Pen, z: float, high: float, rough: float) -> list[Point]:
    wall = [(3.2, y) for y in spread(0, high, 7)[:-1]]
    section = [*wall, *arc(0, high, 3.2, 2.3, 0, 180, 32), *((-x, y) for x, y in wall[::-1])]
    return [(x + pen.any(-rough, rough), y + pen.any(-rough, rough) * bool(y), z) for x, y in section]


def _course(pen: Pen, far: list[Point], near: list[Point], stagger: int, tint: Tint, seam: float) -> None:
    for start in range(-stagger, len(far) - 1, 2):
        block = slice(max(start, 0), start + 3)
        pen.panel([*far[block], *near[block][::-1]], pen.vary(tint, 0.13), seam)


def stairs(pen: Pen) -> None:
    """Seen from the foot, climbing to the arch and the night outside."""
    top = pen.at(y=2.85, z=4.75)
    top.fill([(1.25, 0), *arc(0, 1.25, 1.25, 1.1, 0, 180), (-1.25, 0)], BARK)
    top.fill([(1.05, 0), *arc(0, 1.25, 1.05, 0.92, 0, 180), (-1.05, 0)], MOONLIGHT, 0.95)
    top.light(0, 0.8, 7, 0.9, MOONLIGHT)
    for step in range(18, -1, -1):
        y, z = step * 0.15, step * 0.25
        pen.box(
            (-1.1, 0, z), (1.1, y + 0.15, z + 0.25), pen.vary(shade(SAND, 1 if step == 3 else 0.62), 0.07)
        )
        pen.line([(-1.1, y + 0.15, z), (1.1, y + 0.15, z)], LINEN, 0.022)
    pen.beam("-1,4.6,4.7 1,4.6,4.7 1.7,0,-.6 -1.7,0,-.6", 0.08)


def chute(pen: Pen) -> None:
    foot, head = (0.0, 0.15, -0.2), (0.0, 3.0, 4.6)
    for far, near in pairwise(between(head, foot, part) for part in spread(0, 1, 9)):
        pen.line([(0.4, 0, near[2]), (0.4, near[1], near[2])], BARK, 0.1)
        pen.boards([(-0.4, *near[1:]), (0.4, *near[1:]), (0.4, *far[1:]), (-0.4, *far[1:])], 3, WOOD)
        for x in (-0.42, 0.42):
            pen.line([(x, near[1] + 0.08, near[2]), (x, far[1] + 0.08, far[2])], PALE_WOOD, 0.09)
