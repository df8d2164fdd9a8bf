"""What a sitter holds up. Each is drawn about the hand that grips it."""

from collections.abc import Callable

from plates.draw.people.scissors import BRONZE, FAINT, PAPER, WHITE, Scissors
from plates.draw.people.sitter import Sitter
from plates.draw.shapes import arc, leaf, spline, spread
from plates.draw.tints import FLAME, GILT, ICE, MADDER, ROSE
from plates.draw.words import first_named

type Attribute = Callable[[Scissors], None]


def _flame(cut: Scissors) -> None:
    for reach in spread(46, 14, 12):
        cut.brush_over(arc(0, -16, reach, reach), FLAME, 0.1)
    cut.cut("0,2 -9,-12 -2,-30 3,-46! 9,-14", (236, 150, 50))
    cut.cut("0,0 -4,-9 1,-26! 5,-9", WHITE)


def pole(cut: Scissors) -> None:
    cut.strokes("0,140 0,-250", PAPER, 9, 6)
    cut.strokes("0,-224 18,-230 26,-248 18,-258", PAPER, 5, 2)
    cut.cloth("-7,-240! 7,-240! 5,-268! -5,-268!", GILT)
    _flame(cut.at(0, -268))


def candle(cut: Scissors) -> None:
    cut.cut("-5,20! -5,-38! -32,-50! 32,-50! 5,-38! 5,20!")
    cut.cloth("-8,-50! -8,-128! 0,-124 8,-130! 8,-50!")
    _flame(cut.at(0, -130))


def tongs(cut: Scissors) -> None:
    cut.cloth("-32,-196! 30,-200! 34,-138! -30,-134!", ICE)
    cut.strokes("-22,-186 -2,-188|-22,-178 -20,-152|4,-148 24,-172", WHITE, 2.6)
    for side in (-1, 1):
        jaw = [
            (-side * 10, 6),
            (-side * 14, -36),
            (0, -78),
            (side * 44, -120),
            (side * 52, -160),
            (side * 26, -178),
        ]
        cut.stroke(jaw, PAPER, 7, 9, 10, 8, 0)
    cut.dot(0, -78, 8)
    cut.dot(0, -78, 3, BRONZE)


def fiddle(cut: Scissors) -> None:
    half = "0,-112 22,-108 33,-88 27,-66! 20,-56 22,-40 32,-34! 41,-10 30,14 0,22"
    for side in (-1, 1):
        edge = [(side * x, y - 6) for x, y in spline(half)]
        cut.fill(edge, (62, 54, 36))
        cut.stroke(edge[::2], PAPER, 3.4)
        cut.stroke([(side * 11, -66), (side * 10, -54), (side * 16, -38), (side * 20, -30)], GILT, 3, 1.2, 3)
    cut.strokes("0,-70 0,-196", PAPER, 15, 9)
    cut.strokes("0,-194 -2,-214 8,-228 19,-220 14,-209 8,-214", PAPER, 10, 7, 3)
    cut.strokes("-15,-198 13,-198|-15,-208 4,-207", PAPER, 6, 2, 6)
    cut.strokes("-4,-14 -5,-44 -2,-194|0,-14 0,-194|4,-14 5,-44 2,-194", BRONZE, 0.9)
    cut.strokes("-11,-44 11,-44", WHITE, 2.6)


def teacup(cut: Scissors) -> None:
    cut.cloth("-44,-26! 44,-26! 20,-15 -20,-15")
    cut.ring(34, -54, 11, 4)
    cut.cloth("-30,-72! 30,-72! 24,-42 10,-28! -10,-28! -24,-42")
    cut.strokes("-28,-70 28,-70", MADDER, 4)
    cut.dot(0, -50, 6, ROSE)
    cut.strokes("-6,-82 -14,-104 0,-128 -8,-156|10,-84 4,-102 16,-122 12,-138", FAINT)


def sprig(cut: Scissors) -> None:
    stem = "-4,30 2,-60 -4,-140 14,-220"
    cut.strokes(stem, PAPER, 5, 1)
    for index, (x, y) in enumerate(spline(stem)[5::2]):
        twig = cut.at(x, y, 1 - index / 30, (-1) ** index * cut.any(35, 60))
        twig.strokes("0,0 0,-18", PAPER, 1.6)
        twig.cloth("0,-16! 12,-23 9,-38 0,-54! -9,-38 -12,-23", GILT)
        twig.strokes("0,-16 0,-46|0,-24 7,-30|0,-30 -6,-35", PAPER, 1)


def wheat(cut: Scissors) -> None:
    for tilt in (-9, 3, 15):
        stalk = cut.at(tilt=tilt, size=cut.any(0.9, 1.1))
        stalk.strokes("0,40 0,-170", PAPER, 2.6)
        for y in range(-172, -110, 10):
            for degrees in (-118, -62):
                stalk.fill(leaf(0, y, 44, degrees * 0.6 - 36, 0.015))
                stalk.cloth(leaf(0, y, 17, degrees), GILT)


def trap(cut: Scissors) -> None:
    cut.stroke(arc(0, -110, 42, 56, 180, 360), PAPER, 8)
    for x, y in arc(0, -110, 40, 54, 195, 345, 8):
        cut.stroke([(x, y), (x * 0.66, -110 + (y + 110) * 0.7)], PAPER, 10, 0)
    cut.strokes("-52,-108 52,-108|0,-108 0,-122|-12,-122 12,-122", PAPER, 7)
    for y in range(-96, 0, 15):
        cut.stroke(arc(0, y, 6 - y % 2 * 3, 10), PAPER, 3)


def oar(cut: Scissors) -> None:
    cut.cut("-5,140! -5,-130 -20,-180 -20,-280! 0,-288 20,-280! 20,-180 5,-130 5,140!")
    cut.strokes("0,-140 0,-276|-18,-262 18,-262")


def pike(cut: Scissors) -> None:
    cut.strokes("0,140 0,-230|0,-226 22,-232 36,-214 34,-194", PAPER, 8, 7, 3)
    cut.strokes("0,-220 0,-296", PAPER, 12, 0)
    cut.strokes("-5,-214 5,-214|-5,-204 5,-204", BRONZE, 2)


def spade(cut: Scissors) -> None:
    cut.strokes("0,140 0,-150", PAPER, 9)
    cut.cut("-32,-140! 32,-140! 31,-196 0,-240! -31,-196")
    cut.strokes("-6,-142 0,-190! 6,-142|22,-150 22,-194 6,-222")


def whip(cut: Scissors) -> None:
    cut.strokes("0,50 0,-100 6,-230", PAPER, 8, 3)
    cut.strokes("6,-230 26,-256 50,-226 30,-160 48,-110 36,-70", PAPER, 2.6, 1)


def book(cut: Scissors) -> None:
    cut.cloth("-28,-112! 40,-108! 40,-10! -28,-10!")
    cut.cloth("-36,-106! 32,-102! 32,-4! -36,-6!", (110, 40, 34))
    cut.strokes("-24,-94! 22,-92! 22,-16! -24,-17! -24,-94!|-12,-70 10,-69|-8,-60 6,-59", GILT, 1.6)


def letter(cut: Scissors) -> None:
    cut.cloth("-40,-76! 44,-84! 48,-18! -36,-10!")
    cut.strokes("-40,-76 4,-42! 44,-84", PAPER, 1.4)
    cut.dot(4, -43, 8, MADDER)


def shears(cut: Scissors) -> None:
    for side in (-1, 1):
        cut.stroke([(-side * 12, -46), (0, -84), (side * 24, -176)], PAPER, 4, 12, 0)
        cut.ring(-side * 16, -32, 14, 4.5)
    cut.dot(0, -84, 2.6, BRONZE)
    cut.strokes("-30,-130 4,-140 40,-120 34,-80 54,-50", MADDER, 1.8)


def ladle(cut: Scissors) -> None:
    cut.strokes("0,50 0,-130", PAPER, 9, 5)
    cut.fill(arc(0, -160, 28, 36))
    cut.strokes("-6,-188 -20,-166 -10,-136")


def pail(cut: Scissors) -> None:
    cut.cloth("-30,-16! -34,-84 -16,-112! -18,-134! 18,-134! 16,-112! 34,-84 30,-16!", (186, 190, 190))
    cut.strokes("-32,-82 32,-82|-30,-28 30,-28|-22,-136 22,-136|18,-122 46,-112 44,-80 32,-66", PAPER, 4)
    cut.strokes("-20,-76 -19,-34", WHITE, 4)


def washboard(cut: Scissors) -> None:
    cut.strokes("-30,6 -30,-146|34,6 34,-146|-36,-140 40,-140|-30,-112 34,-112|-30,-16 34,-16", PAPER, 8)
    for y in range(-102, -20, 9):
        cut.stroke([(-30, y), (-8, y + 2), (14, y - 2), (34, y)], PAPER, 3.4)
    for x, y, reach in ((-8, -168, 9), (18, -190, 12), (-2, -218, 6)):
        cut.ring(x, y, reach, 1.4)


def lantern(cut: Scissors) -> None:
    cut.strokes("0,30 0,-30", PAPER, 7)
    _flame(cut.at(0, -50, 0.9))
    cut.strokes("-20,-34 -28,-108|20,-34 28,-108|-24,-34 24,-34", PAPER, 5)
    cut.cut("-36,-106! -8,-132! 8,-132! 36,-106!")
    cut.ring(0, -142, 10, 3)


HELD: dict[str, Attribute] = {
    "lighting pole|lamplighter|torch": pole,
    "tongs|ice hauler": tongs,
    "fiddle|violin|fiddler|musician": fiddle,
    "tea|teacup": teacup,
    "trap|trapper": trap,
    "oar|ferryman|boatman|sailor|fisherman": oar,
    "raftsman|logger|lumberjack|pike": pike,
    "spade|shovel|digger|miner|gravedigger": spade,
    "whip|driver|teamster|coachman": whip,
    "book|bible|schoolteacher|teacher|pastor|clerk|typesetter|printer": book,
    "scissors|shears|needle|seamstress|tailor": shears,
    "ladle|spoon|cook|baker": ladle,
    "pail|milk|dairymaid|milkmaid": pail,
    "laundress|washerwoman": washboard,
    "wheat|homesteader|farmer|miller": wheat,
    "birch|leaves|flower": sprig,
    "lantern|midwife|watchman|pedlar": lantern,
    "envelope|addresses|interpreter|postman": letter,
}


def attribute(cut: Scissors, sitter: Sitter) -> None:
    held = first_named(sitter.looks, HELD) or first_named(sitter.calling, HELD)
    hand = cut.at(166, 246, tilt=cut.any(1, 6))
    cut.stroke("20,420 100,350 150,280", PAPER, 74, 54, 30)
    (held or cut.dice.choice((candle, lantern, letter)))(hand)
    _hand(hand.at(size=0.9 if sitter.woman else 1.05))
    cut.strokes("132,278 148,284 164,298", WHITE, 7)


def _hand(cut: Scissors) -> None:
    cut.cut(
        "-36,44! -30,14 -22,-10 -8,-24 2,-22 -2,-12! 14,-12 20,-4 17,1! 22,7 18,13! 21,19 16,24! 16,31 0,38 -8,54!"
    )
    cut.strokes("-6,0 6,-1 17,1|-6,12 6,11 18,13|-6,23 6,22 15,24|-18,2 -10,-8 -2,-12", FAINT)
