"""The ravine: its ridges, the town above, the ground, and the rocks in it."""

import math

from plates.draw.rooms.pen import Pen, lying
from plates.draw.rooms.trees import bare_tree, cedar, tuft
from plates.draw.shapes import Point, arc, leaf, spline, spread
from plates.draw.tints import (
    BARK,
    EARTH,
    FLAME,
    IRON,
    LINEN,
    MOONLIGHT,
    PINE,
    RUSSET,
    SAND,
    SOOT,
    STONE,
    Tint,
    mix,
    shade,
)

SLEEPER = (
    "-13,0! -12.6,2.6 -11.6,5 -9.8,6.2 -7.9,5.7 -6.9,4.4! -6,6.4 -4.2,8.3 -1.8,8.1 .8,6.4 2.6,5.5! "
    "4.6,6.6 6.8,7.4 8.4,6.4 10,3.6 11.6,2.2! 12.6,3 13.5,2.4 14,0!"
)


def ridge(pen: Pen, gap: float, height: float, trees: int) -> None:
    """Both walls of the ravine at one distance. `gap` and `height` are parts of that distance."""
    far, phase = pen.origin[2], pen.any(0, 6)

    def top(x: float) -> float:
        rise = 1 - math.exp(-(((x / far - gap) * 2.3) ** 2))
        return far * (height * rise + 0.012 * math.sin(x / far * 14 + phase) + 0.006 * math.sin(x / far * 37))

    for _ in range(trees):
        x = pen.any(-0.7, 0.7) * far
        tree = pen.at(x, top(x) - 0.4, size=pen.any(0.45, 0.8) * (far / 40) ** 0.5)
        cedar(tree.at(size=1.6)) if pen.any(0, 1) < 0.3 else bare_tree(tree, 4 if far > 45 else 5)
    crest = [(x, max(0, top(x) + pen.any(0, far * 0.003))) for x in spread(-far, far, 260)]
    pen.fill([(-far, 0), *crest, (far, 0)], mix(PINE, BARK, 0.5))


def town(pen: Pen) -> None:
    pen.blob("-90,-30! -60,-3 -30,0 30,0 60,-3 90,-30!", PINE)
    for index, x in enumerate(spread(-30, 30, 17)):
        house, high = pen.at(x + pen.any(-0.8, 0.8)), pen.any(2, 4.5)
        house.fill([(-1.7, -1), (-1.7, high), (0, high + pen.any(0, 1.6)), (1.7, high), (1.7, -1)], IRON)
        house.rect(0.7, high, 1.1, high + 1.6, IRON)
        if index % 6 == 2:
            house.fill("-.9,0 -.9,6.5 -.6,6.5 0,12 .6,6.5 .9,6.5 .9,0", IRON)
        for left in (-1, 0.4):
            if pen.any(0, 1) < 0.55:
                house.rect(left, high - 1.5, left + 0.5, high - 0.7, FLAME, 0.9)


def moon(pen: Pen) -> None:
    """A half moon, as it was on that night."""
    pen.fill([*arc(0, 0, 7, 7, -100, 100), *arc(-1, 0, 1.2, 6.8, 90, 270)], LINEN, 1)
    pen.light(0, 0, 70, 0.7, MOONLIGHT)


def turf(pen: Pen, leaves: bool) -> None:
    for z in (3.2 * 1.011**step for step in range(200, 0, -1)):
        place = pen.at(pen.any(-0.7, 0.7) * z, z=z)
        patch = lying(arc(0, 0, pen.any(0.3, 1.3), pen.any(0.05, 0.3), n=10))
        place.glaze(patch, pen.stage.dice.choice((SOOT, SOOT, SAND, PINE)), 0.16)
        tuft(place, pen.vary(mix(EARTH, BARK, 0.4), 0.5), 0.26, 4)
        for _ in range(3 if leaves else 0):
            fallen = leaf(pen.any(-1, 1), pen.any(-0.3, 0.3), 0.15, pen.any(0, 360), 0.35)
            place.glaze(lying(fallen), pen.vary(RUSSET, 0.5), 0.9)


def winding(x: float, sway: float, half: float, near: float = 2.5) -> tuple[list[Point], list[Point]]:
    """The two edges of a road or stream, on the ground."""
    away = [near * 1.06**step for step in range(56)]
    middle = [(x + sway * math.sin(math.log(z / 8) * 2.6) * (z / 8) ** 0.8, z) for z in away]
    left, right = (
        [(x + side * half * (1 + 0.07 * math.sin(z * 3 + side)), 0.0, z) for x, z in middle]
        for side in (-1, 1)
    )
    return left, right


def lane(pen: Pen) -> None:
    ground, sway = Pen(pen.stage), pen.any(0.5, 1.1)
    for half in (1.25, 1.1, 0.95):
        left, right = winding(pen.origin[0], sway, half)
        ground.glaze([*left, *right[::-1]], mix(SAND, STONE, 0.4), 0.36)
    for rut in (-0.45, 0.45):
        left, right = winding(pen.origin[0] + rut, sway, 0.05)
        ground.glaze([*left, *right[::-1]], BARK, 0.3)


def stone(pen: Pen, x: float, y: float, reach: float, tint: Tint = STONE, squat: float = 0.62) -> None:
    rim = [
        (x + dx * pen.any(0.8, 1.1), y + dy * pen.any(0.8, 1.1))
        for dx, dy in arc(0, 0, reach, reach * squat, n=7)
    ]
    tint = pen.vary(tint, 0.22)
    pen.panel(rim[:7], shade(tint, 0.75))
    pen.glaze([*rim[:4], (x, y + reach * 0.05)], shade(tint, 1.3), 0.8)


def cairn(pen: Pen) -> None:
    pen.shadow(0.9, 0.5)
    for row in range(10):
        half = 0.66 * (1 - row / 9) ** 0.8
        for x in spread(-half, half, 1 + int(half * 8)):
            stone(pen, x, 0.08 + row * 0.155, 0.18, shade(STONE, 1.25))


def boulder(pen: Pen) -> None:
    granite = (176, 124, 108)
    pen.shadow(1.6, 0.7)
    pen.blob("-1.3,0! -1.45,.6 -1.1,1.35 -.7,1.55! .7,1.6! 1.2,1.1 1.4,.4 1.25,0! 0,-.1", shade(granite, 0.7))
    pen.glaze(spline("-1.45,.6! -1.1,1.35 -.7,1.55! .1,1.5! -.2,.9 -.7,.3 -1.3,0!", True), granite, 0.9)
    pen.fill("-1.05,1.38 -.7,1.57 .7,1.62 .95,1.42 0,1.3", shade(granite, 1.35))
    pen.lines(".1,1.3 .25,.9 .15,.6 .4,.1|-.8,1.2 -.7,.9 -.85,.6|.25,.9 .6,.8 .9,.5", BARK, 0.03, 0.005)


def stone_wall(pen: Pen) -> None:
    pen.rect(-5, 0, 5, 0.8, BARK)
    for row in range(5):
        for x in spread(-5, 5, 24):
            stone(pen, x + row % 2 * 0.2, 0.1 + row * 0.19, 0.27, shade(STONE, 1.2), 0.5)


def mound(pen: Pen) -> None:
    pen.blob("-6,0! -4.6,.7 -2,.85 0,.7 2.5,.9 4.8,.65 6,0!", shade(EARTH, 0.8))
    for x in spread(-4.6, 4.6, 40):
        tuft(pen.at(x, 0.66), BARK, 0.4, 3)


def bluff(pen: Pen) -> None:
    """A sleeper on his side: head, shoulder, drawn-up knee, and a hand that is also a ledge."""
    crest = spline(SLEEPER)
    for x, y in crest[10:30:2] + crest[44:52:3] + crest[62:70:3]:
        cedar(pen.at(x, y - 0.2, 0.2, size=pen.any(0.3, 0.6)))
    pen.fill(crest, shade(SAND, 1.1))
    for part in spread(0.94, 0.08, 15):
        bed = [(x, y * part + 0.1 * math.sin(x * 1.3 + part * 20)) for x, y in crest]
        pen.glaze(bed, (128, 104, 84), 0.05)
        pen.glaze([*bed, *((x, y - pen.any(0, 0.12)) for x, y in bed[::-1])], BARK, 0.2)
    _sleepers_folds(pen)
    for x in spread(-13, 14, 34):
        stone(pen.at(z=-0.5), x + pen.any(-0.4, 0.4), 0.1, pen.any(0.2, 0.7), SAND)
    pen.light(-4, 9, 30, 0.5, MOONLIGHT)


def _sleepers_folds(pen: Pen) -> None:
    folds = "-6.9,4.4 -7.2,2.6 -8.6,.9 -10.5,.2|-2,6.6 -1,4.4 -1.6,2.2 -4,1.2|2.6,5.5 2.4,3 3.4,.4|6.7,5.4 6.4,3 7.4,.2"
    for fold in (spline(text) for text in folds.split("|")):
        for reach in (0.25, 0.6, 1.1, 1.7):
            bulge = [(x + reach * math.sin(math.pi * i / len(fold)), y) for i, (x, y) in enumerate(fold)]
            pen.glaze([*fold, *bulge[::-1]], BARK, 0.17)
    pen.lines(
        "-11.6,3.5 -11,3.1 -10.2,3.3|-8.8,4.6 -8.2,4.5 -8.1,3.7 -8.6,3.3", shade(SAND, 0.4), 0.02, 0.16, 0.02
    )
    pen.blob("-11.7,1.2! -11.4,1.9 -10.7,2 -10.3,1.2!", SOOT)
    for finger in range(4):
        y, near = 1.75 - finger * 0.48, pen.at(z=-0.3)
        near.panel(
            spline([(-4, y + 0.3), (-7.4 - finger % 3 * 0.3, y + 0.1), (-7.4, y - 0.3), (-4, y - 0.2)], True),
            SAND,
        )
