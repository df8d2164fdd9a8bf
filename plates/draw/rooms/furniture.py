"""What is in the shacks."""

from plates.draw.rooms.pen import Pen, lying
from plates.draw.rooms.wayside import keg, lantern, sheet
from plates.draw.shapes import arc, leaf, spread
from plates.draw.tints import (
    BARK,
    BLUE,
    FLAME,
    GILT,
    IRON,
    LINEN,
    MADDER,
    MOSS,
    PALE_WOOD,
    ROSE,
    SOOT,
    STONE,
    WOOD,
    Tint,
    shade,
)


def legs(pen: Pen, half: float, deep: float, high: float, tint: Tint = WOOD) -> None:
    pen.at(z=deep / 2).shadow(half, deep * 0.7)
    for z in (deep - 0.07, 0):
        for x in (-half, half - 0.06):
            pen.box((x, 0, z), (x + 0.06, high, z + 0.06), shade(tint, 0.7))


def stove(pen: Pen) -> None:
    legs(pen, 0.4, 0.6, 0.2, IRON)
    pen.line("0,.8,.4 0,3.4,.4", shade(IRON, 0.8), 0.16)
    pen.box((-0.42, 0.2, 0), (0.42, 0.8, 0.6), IRON, 1.6)
    pen.box((-0.5, 0.8, -0.06), (0.5, 0.85, 0.66), IRON, 1.8)
    for x in spread(-0.2, 0.2, 5):
        pen.rect(x - 0.028, 0.36, x + 0.028, 0.6, (255, 160, 70), 1)
    pen.blob("-.4,.86! -.4,1 -.27,1.1 -.14,1 -.03,1.08! -.13,.92 -.14,.86!", (170, 100, 60))
    pen.line(arc(-0.27, 1.06, 0.1, 0.14, 0, 180, 8), IRON, 0.015)
    pen.at(z=-0.4).light(0, 0.45, 2.9, 0.85, (255, 176, 96))


def socks(pen: Pen) -> None:
    pen.line("-2.9,2.3 2.9,2.42", shade(IRON, 0.8), 0.14)
    for x in spread(-1.7, 1.7, 12):
        sock = pen.at(
            x + pen.any(-0.05, 0.05), 2.4 + x * 0.02, -0.1, size=pen.any(0.85, 1.15), lean=pen.any(-0.1, 0.1)
        )
        sock.blob("-.05,0! .05,0! .05,-.3 .16,-.41 .1,-.47 -.05,-.37", pen.vary(shade(STONE, 1.4)))
        sock.oval(-0.01, -0.34, 0.04, 0.045, pen.stage.dice.choice((MADDER, BLUE, GILT, MOSS)))


def table(pen: Pen) -> None:
    legs(pen, 0.68, 0.8, 0.72)
    pen.box((-0.75, 0.7, -0.05), (0.75, 0.77, 0.85), PALE_WOOD)
    top = pen.at(y=0.77, z=0.3)
    top.blob("-.42,.1! -.35,.01 -.2,.01 -.13,.1!", shade(WOOD, 0.7))
    top.oval(-0.275, 0.1, 0.145, 0.03, LINEN)
    candle(top.at(0.15))


def candle(pen: Pen) -> None:
    pen.fill("-.08,0 .08,0 .02,.04 .03,.1 -.03,.1 -.02,.04", GILT)
    pen.rect(-0.016, 0.1, 0.016, 0.38, LINEN, 0.8)
    pen.fill(leaf(0, 0.385, 0.11, 90, 0.22), (255, 250, 220), 1)
    pen.light(0, 0.42, 2.9, 1)


def chair(pen: Pen) -> None:
    seat = pen.at(turn=50)
    seat.lines(
        "-.2,0,.4 -.2,1.05,.46|.2,0,.4 .2,1.05,.46|-.2,.98,.45 .2,.98,.45|-.2,.82,.44 .2,.82,.44|-.2,.66,.43 .2,.66,.43",
        shade(WOOD, 0.7),
        0.05,
    )
    legs(seat, 0.21, 0.42, 0.43)
    seat.box((-0.23, 0.42, -0.02), (0.23, 0.47, 0.44), WOOD)


def chest(pen: Pen) -> None:
    pen.at(z=0.25).shadow(0.7, 0.45)
    pen.panel("-.62,.62,.55 .62,.62,.55 .62,1.2,.7 -.62,1.2,.7", shade(BLUE, 0.8))
    pen.panel("-.5,.72,.57 .5,.72,.57 .5,1.1,.66 -.5,1.1,.66", shade(LINEN, 0.8))
    pen.box((-0.62, 0.04, 0), (0.62, 0.62, 0.55), shade(BLUE, 1.5))
    pen.fill(lying("-.56,.05 .56,.05 .56,.5 -.56,.5", 0.62), SOOT)
    pen.lines("-.5,.04 -.5,.62|.5,.04 .5,.62", IRON, 0.05)
    for x, reach in ((-0.27, 0.06), (0, 0.09), (0.27, 0.06)):
        for degrees in range(30, 390, 60):
            pen.fill(leaf(x, 0.33, reach * 2, degrees), shade(MOSS, 1.3))
        pen.oval(x, 0.33, reach, reach, ROSE)
        pen.oval(x, 0.33, reach / 2, reach / 2, MADDER)


def pews(pen: Pen) -> None:
    for z in (1.7, 0.7, -0.3):
        for x in (-1.55, 1.55):
            pew = pen.at(x, z=z)
            legs(pew, 0.85, 0.3, 0.42)
            pew.box((-1, 0.41, -0.03), (1, 0.47, 0.33), pen.vary(PALE_WOOD, 0.1))


def lectern(pen: Pen) -> None:
    pen.shadow(0.5, 0.3)
    keg(pen.at(size=1.05))
    pen.fill("-.38,1.08 .38,1.08 .4,.8 0,.55 -.4,.8", LINEN)
    pen.lines("0,.68 0,.98|-.1,.88 .1,.88", MADDER, 0.035)
    pen.blob("-.28,1.08! -.25,1.2! -.1,1.23 0,1.18! .1,1.23 .25,1.2! .28,1.08!", shade(LINEN, 0.9))
    candle(pen.at(0.35, 1.08, size=0.9))


def ship(pen: Pen) -> None:
    brig = pen.at(y=1.72, size=0.95)
    brig.lines("-.22,.8 -.22,2|.2,.86 .2,2|-.85,.24 -.22,.8 .2,.86 .56,.16|-.6,.14 -.22,.6", SOOT, 0.007)
    brig.lines("-.22,0 -.22,.84|.2,0 .2,.9|-.45,.08 -.88,.25", SOOT, 0.018)
    for x in (-0.22, 0.2):
        for y, half, high in ((0.17, 0.18, 0.24), (0.44, 0.14, 0.18), (0.65, 0.09, 0.13)):
            brig.blob(
                [
                    *[(x - half, y)] * 2,
                    (x - 0.03, y + 0.03),
                    *[(x + half, y)] * 2,
                    *[(x + half * 0.8, y + high)] * 2,
                    *[(x - half * 0.8, y + high)] * 2,
                    (x - half - 0.02, y + high / 2),
                ],
                LINEN,
                0.45,
            )
    brig.fill("-.8,.25 -.36,.66 -.44,.2", LINEN, 0.45)
    brig.blob("-.58,.13! 0,.07 .4,.1! .42,.16! .58,.17! .48,-.06 .3,-.11 -.3,-.11 -.46,-.03", SOOT)
    brig.curve("-.5,.05 0,0 .52,.05", GILT, 0.022)


def bunks(pen: Pen) -> None:
    for x in (-2.35, 2.35):
        frame = pen.at(x)
        frame.lines("-.5,0,2 -.5,2.15,2|.5,0,2 .5,2.15,2", BARK, 0.09)
        for y in (0.2, 0.9, 1.6):
            frame.box((-0.5, y, 0), (0.5, y + 0.13, 2), WOOD)
            blanket = pen.stage.dice.choice((MADDER, BLUE, STONE, LINEN))
            for z in spread(1.8, 0.1, 9):
                frame.at(z=z).fill(
                    arc(0, y + 0.13, 0.47, pen.any(0.12, 0.2), 0, 180, 10),
                    pen.vary(LINEN if z > 1.5 else blanket, 0.12),
                )
        frame.lines("-.5,0 -.5,2.2|.5,0 .5,2.2", shade(WOOD, 0.7), 0.09)


def cots(pen: Pen) -> None:
    for z in (2.1, 1.05, 0):
        for x in (-1.85, 1.85):
            cot, half = pen.at(x, z=z, turn=pen.any(-4, 4)), 0.55 if z == 0 and x > 0 else 0.85
            legs(cot, half, 0.6, 0.58)
            for across in spread(-half + 0.1, half - 0.1, 8):
                cot.curve(
                    [(across, 0.4, 0), (across, pen.any(0.15, 0.36), 0.3), (across, 0.4, 0.6)], LINEN, 0.014
                )
            for rail in (0.54, 0):
                cot.box((-half, 0.36, rail), (half, 0.43, rail + 0.05), PALE_WOOD)


def chalk(pen: Pen) -> None:
    for group in range(9):
        five = pen.at(group % 3 * 0.36 - 0.5, 1.85 - group // 3 * 0.3)
        for x in spread(0, 0.2, 4):
            five.rect(x, 0, x + 0.018, pen.any(0.17, 0.22), LINEN, 0.6)
        five.fill("-.04,.03 .25,.16 .25,.18 -.04,.05", LINEN, 0.6)


def floorboard(pen: Pen) -> None:
    pen.fill(lying("-.16,0 .16,0 .16,1 -.16,1"), SOOT)
    pen.panel("-.14,0,1 .16,0,1 .4,.42,.05 .1,.46,.05", shade(PALE_WOOD, 1.2))


def letter(pen: Pen) -> None:
    sheet(pen.at(y=1.35, lean=0.05), 0.14, 0.4)
    pen.panel(".22,1.5 .44,1.5 .44,1.8 .22,1.8", LINEN)
    pen.oval(0.33, 1.65, 0.07, 0.11, BARK)


def cards(pen: Pen) -> None:
    for _ in range(9):
        card = pen.at(pen.any(-0.4, 0.4), z=pen.any(-0.25, 0.25), turn=pen.any(0, 180))
        card.panel(lying("-.05,-.08 .05,-.08 .05,.08 -.05,.08"), LINEN)
        card.fill(lying("-.025,0 0,-.035 .025,0 0,.035"), pen.stage.dice.choice((MADDER, SOOT)))


def carried_light(pen: Pen) -> None:
    """The lantern that one must bring to see a dark room at all."""
    pen.shadow(0.2, 0.15)
    lantern(pen.at(size=0.48), lit=True)
    pen.line(arc(0, 0.5, 0.08, 0.09), SOOT, 0.012)
    pen.light(0, 0.2, 3, 0.9)
    pen.stage.lights.append(pen.at(z=1).glow(0, 1, 6, FLAME, 0.6, halo=0))
