"""The demo's creatures, and the player's arm. Each stands on y = 0 and faces north."""

from ..figure import box, figure, limb, opposite, pair
from ..ink import CLOTH, FLESH, GLAZE, GLOW, POLISHED, ROCK, chosen, ramp

EYE = chosen("16121c 2a2230 5a5060 a8a0a8 e4e0dc ffffff", GLAZE)
HORN = ramp("d8c9a0", POLISHED, 6)


def legs(x, front, back, size, coat, hoof):
    """Four legs whose lowest row is in the letter `hoof`."""
    band = " ".join(["." * size[0]] * (size[1] - 2) + ["-" * size[0], hoof * size[0]])
    return [leg for z in (front, back) for leg in pair(box((x, 0, z), size, coat, band=band))]


def grazing(*boxes, pivot, period, dip=30):
    return limb(*boxes, pivot=pivot, rest=(8 - dip, 0, 0), swing=(dip, 9, 0), period=period, dwell=2.5)


def wagging(*boxes, pivot):
    return limb(*boxes, pivot=pivot, swing=(0, 0, 18), period=1.3)


def sheep(pack):
    fleece = "23334445"
    face = "...... ...... EA..AE .c..c. ...... ..vv.. .b..b."
    figure(
        pack,
        "sheep",
        [ramp("e4dccb", CLOTH, 4), ramp("5d5155", FLESH, 4), EYE, ramp("d9979a", FLESH)],
        limb(box((-6, 5, -7), (12, 10, 15), fleece), box((-5, 15, -6), (10, 1, 13), fleece)),
        limb(*legs(2, -6, 4, (3, 5, 3), "ccd", "a")),
        grazing(
            box((-3, 9, -13), (6, 7, 7), "ccd", front=face),
            box((-3.5, 14.5, -13.5), (7, 3, 7), fleece),
            *pair(box((3, 12, -10), (3, 2, 1), "c", front="... www")),
            pivot=(0, 10, -6),
            period=9,
        ),
        wagging(box((-1.5, 9, 8), (3, 4, 2), fleece), pivot=(0, 13, 8)),
    )


def cow(pack):
    shag = "22333344"
    fringe = "45445544 44344344 3-3--3-3 -EA..AE- ........"
    hem = " ".join(["." * 20] * 9 + [".-..-...-.-..-...-..", "-.--.--.-.--.-.--.--", "--1---1--1---1--1---"])
    figure(
        pack,
        "cow",
        [ramp("b06a32", CLOTH, 5), ramp("c99a8a", FLESH), EYE, HORN],
        limb(box((-6, 7, -9), (12, 12, 20), shag, side=hem), box((-5, 19, -8), (10, 2, 8), shag)),
        limb(*legs(1.5, -8, 6, (4, 7, 4), "223", "B")),
        grazing(
            box((-4, 11, -16), (8, 9, 8), shag, front=fringe),
            box((-3, 11, -18), (6, 4, 2), "dde", front="eeeeee eaeeae ...... .bbbb."),
            *pair(box((4, 18, -13), (4, 1, 1), "xy")),
            *pair(box((7, 19, -13), (1, 3, 1), "yz")),
            *pair(box((4, 15, -11), (3, 2, 1), "2", front="... ccc")),
            pivot=(0, 13, -7),
            period=13,
        ),
        wagging(box((-0.5, 11, 11), (1, 7, 1), "2"), box((-1, 8, 11), (2, 3, 2), "01"), pivot=(0, 18, 11)),
    )


def pig(pack):
    saddle = ".........cd... ........cddc.. ..cc.....cc... .cddc......... ..cc.........."
    figure(
        pack,
        "pig",
        [ramp("eba5a0", FLESH, 3), ramp("77565a", FLESH, 4), EYE, ramp("dd7f86", FLESH, 7)],
        limb(box((-5, 3, -6), (10, 9, 14), "33334", side=saddle, top=".......... .ccd...... cdddc..... .ccc......")),
        limb(*legs(1.5, -5, 4, (3, 3, 3), "3", "b")),
        grazing(
            box((-4, 4, -12), (8, 7, 7), "334", front="........ ........ .A....A. .A....A. x......x"),
            box((-2, 4.5, -14), (4, 3, 2), "xy", front="zzzz uyyu xxxx"),
            *pair(box((2, 10, -13), (3, 2, 3), "wx")),
            pivot=(0, 7, -5),
            period=6,
            dip=16,
        ),
        wagging(box((-0.5, 9, 8), (1, 1, 2), "x"), box((-0.5, 10, 9), (1, 2, 1), "y"), pivot=(0, 9, 8)),
    )


def chicken(pack):
    figure(
        pack,
        "chicken",
        [ramp("efe6d6", CLOTH, 4), ramp("d8402f", FLESH), EYE, ramp("eeb23c", POLISHED)],
        limb(
            box((-3, 3, -3), (6, 5, 7), "3344"),
            box((-1.5, 6, 4), (3, 5, 2), "234", side="25 23 .2"),
            *pair(box((3, 4, -2), (1, 3, 5), "3", side="44443 32323 -1-1-")),
            *pair(box((1, 1, 0), (1, 2, 1), "w")),
            *pair(box((0.5, 0, -1.5), (2, 1, 3), "x")),
        ),
        grazing(
            box((-2, 6, -5), (4, 6, 3), "344", front=".... A..A", side="... ..A"),
            box((-1, 9, -7), (2, 1, 2), "xy"),
            box((-0.5, 7, -6), (1, 2, 1), "cd"),
            box((-0.5, 12, -5), (1, 2, 3), "de"),
            pivot=(0, 6, -2),
            period=3.1,
            dip=36,
        ),
    )


def spider_leg(index, flank):
    z = -3 + 2 * index
    boxes = [box((3, 6, z), (8, 1, 1), "23"), box((10, -3, z), (1, 9, 1), "12", band="C . . B . . . . 0")]
    return limb(
        *(part if flank > 0 else opposite(part) for part in boxes),
        pivot=(3 * flank, 6, z),
        rest=(0, flank * (42 - 28 * index), 24 * flank),
        swing=(0, 4, 3),
        period=2.3,
        phase=0.3 * index + 0.25 * flank,
    )


def spider(pack):
    mark = ".......... ....DD.... ...CDDC... ....CC.... ..C....C.. ...C..C... ....DD.... ....CC...."
    abdomen = box((-5, 4, 3), (10, 8, 11), "12233", top=mark)
    figure(
        pack,
        "spider",
        [ramp("463c52", CLOTH, 4), chosen("701008 a81c0c e03414 ff5a24 ff9448 ffe0a0", GLOW), ramp("b58a5a", CLOTH)],
        limb(box((-3, 4, -4), (6, 4, 8), "1223")),
        limb(abdomen, pivot=(0, 6, 3), rest=(-10, 0, 0), swing=(3, 0, 0), period=3),
        limb(
            box((-4, 4, -9), (8, 6, 5), "223", front="........ c.b..b.c .fd..fd. .dc..dc."),
            *pair(box((1, 2, -10), (1, 3, 1), "D")),
            pivot=(0, 6, -4),
            swing=(4, 14, 0),
            period=7,
            dwell=2,
        ),
        *(spider_leg(index, flank) for index in range(4) for flank in (1, -1)),
    )


def slime(pack):
    shine = ".............. .ff........... .f............ ..............  .e............"
    figure(
        pack,
        "slime",
        [ramp("58b85a", GLAZE, 5), ramp("86e08a", GLAZE, 4, alpha=130), EYE],
        limb(
            box((-4, 1, -4), (8, 7, 8), "2334"),
            *pair(box((1.5, 5, -5.5), (2, 3, 1), "A", front="FA")),
            box((-1, 3, -5.5), (2, 1, 1), "B"),
            box((-7, 0, -7), (14, 11, 14), "cddd", translucent=True, band=shine),
            box((-0.5, 11, -0.5), (1, 2, 1), "1"),
            box((-3, 13, -1), (3, 1, 2), "34"),
        ),
        bounce=0.1,
    )


def magma_cube(pack):
    seams = "............ ....b....... ...bc.....b. ..........c. .ef......ef. .de......de. ............ bc..cddc...c"
    crust = "............ .bc......... ..cd....b... ...c...bcd.. ...bc....c.. ....cdb..b.."
    figure(
        pack,
        "magma_cube",
        [ramp("3c2224", ROCK, 4), chosen("6a1404 a82c06 e0560c ff8c1c ffc440 fff0a0", GLOW)],
        limb(box((-6, 0, -6), (12, 11, 12), "1223", front=seams, **dict.fromkeys(("side", "back", "top"), crust))),
        bounce=0.12,
    )


def enderman(pack):
    """A hooded wanderer on stilts."""
    hood = "........ .444444. 40000004 40000004 4ef00fe4 40000004 40000004 .400004."
    head = box((-4, 34, -4), (8, 8, 8), "233", front=hood), box((-2, 42, -1), (4, 2, 5), "23")
    cloak = box((-4, 21, -2), (8, 13, 4), "2233", front="44....44 .44..44. ...cc... ...bb...")
    sleeve = box((4, 14, -1), (2, 20, 2), "122")
    figure(
        pack,
        "enderman",
        [ramp("2e2740", CLOTH, 4), chosen("40106a 6a1ca0 9a34d8 c060f8 e098ff fce0ff", GLOW)],
        limb(cloak, *pair(box((1, 0, -1), (2, 21, 2), "112"))),
        limb(*head, pivot=(0, 34, 0), swing=(6, 24, 0), period=11, dwell=2),
        limb(sleeve, pivot=(5, 33, 0), rest=(0, 0, 4), swing=(5, 0, 1), period=4),
        limb(opposite(sleeve), pivot=(-5, 33, 0), rest=(0, 0, -4), swing=(5, 0, 1), period=4, phase=0.5),
    )


def arm(pack):
    """Where the game's right arm is, with the hand at the top."""
    band = "4444 .-.- .... .... .... ---- EEDE CCCC dddd cddc cccc bccb"
    figure(
        pack,
        "arm",
        [ramp("d49e78", FLESH, 3), ramp("4f7a4a", CLOTH), ramp("d9cdb0", CLOTH)],
        limb(box((-8, 0, -2), (4, 12, 4), "3334", band=band), pivot=(-5, 2, 0), rest=(0, 0, 5.7)),
    )


def add(pack):
    for creature in (sheep, cow, pig, chicken, spider, slime, magma_cube, enderman, arm):
        creature(pack)
