"""Ores, and the blocks of metal and gems that they yield."""

from ..drawing import centered, fill, framed, over, repeat, rings, stamp, standing
from ..ink import COPPER, DARK_METAL, GEM, GOLD, IRON, POLISHED, ROCK, ramp
from ..models.blocks import door, faces, pane, pressure_plate, simple, solid, sprite, trapdoor
from ..models.elements import crossed
from ..models.states import along_axis, directional
from ..patterns import cells, heaped, laid, scatter
from .nether import NETHER_RED, NETHERRACK
from .stone import GREY, GRITTY, SLATE, STONE, STRATA
from .wood import FITTINGS, FOUR_LIGHTS, doorway, hatch

LUMPS = (".ed. eddc -cb- .--.", "ed. dcb .--", ".fe edb -b-", "ed --")
SEAMS = ("fed.. -dcdb .----", ".ed. edcb ---.", "ec -.")
CRYSTALS = (".f. fec .c- .-.", "fe db --")
ORES = {
    "coal": (LUMPS, ramp("303033", ROCK.but(smoothness=0.4))),
    "iron": (SEAMS, ramp("c9a284", ROCK.but(smoothness=0.5, f0=60), 7)),
    "copper": (LUMPS, ramp("d0764c", COPPER, 7)),
    "gold": (SEAMS, ramp("f0c232", GOLD, 8)),
    "redstone": (SEAMS, ramp("d01008", GEM.but(emission=0.3), 8)),
    "lapis": (LUMPS, ramp("2450bc", POLISHED, 8)),
    "diamond": (CRYSTALS + SEAMS[:1], ramp("48d8d4", GEM, 8)),
    "emerald": (CRYSTALS, ramp("1cc254", GEM, 9)),
}
STEEL = ramp("d8d8da", IRON, 4)

PLATE = stamp(framed(fill("3"), "21", "52"), "...4 ..44 .44. 44.. 4...", (3, 3), (8, 7))
RIVETED = stamp(PLATE, "5. .1", (2, 2), (12, 2), (2, 12), (12, 12))
FACETED = centered(
    framed(fill("3"), "21", "52", "42"), "..5554.. .544443. 54455332 54543332 54433321 44333221 .332221. ..2111.."
)
BARS = over(over(repeat("...42..."), repeat("4 2")[:2], 0, 3), repeat("4 2")[:2], 0, 11)
BARS = stamp(BARS, repeat("42")[:, :2], (7, 0), (15, 0))
LINKS = over(fill(), repeat("432.3. 3.1432 3.13.1 2213.1 .2.221 432.2. 3.1432 221221")[:, :6])
SHARDS = """
    ......5.......
    .....543......
    .....543...5..
    .5...543..543.
    543..542..542.
    5432.432.5432.
    .432.432.432..
    .44324325421..
    ..432432431...
    ..332321321...
    ...2121121....
"""


def ore(rock, shapes):
    """The pieces keep off the edges, since an ore's neighbour is mostly plain rock."""
    for index, place in enumerate(((2, 2), (9, 1), (6, 6), (12, 6), (9, 11), (1, 8), (3, 12))):
        rock = over(rock, shapes[index % len(shapes)], *place)
    return rock


def metalwork(pack, name, ink, bars_ink, chain_ink):
    """The bars, chain, door and trapdoor of a metal."""
    pack.texture(f"{name}_bars", BARS, bars_ink)
    pane(pack, f"{name}_bars", f"{name}_bars", f"{name}_bars")
    pack.texture(f"{name}_chain", LINKS, chain_ink)
    links = crossed("#all", 3, uv=(0, 0, 3, 16), second_uv=(3, 0, 6, 16), rescale=False)
    along_axis(pack, f"{name}_chain", pack.model(f"{name}_chain", links, all=f"{name}_chain"))
    door(pack, f"{name}_door", doorway(FOUR_LIGHTS, fill("3")), ink, FITTINGS)
    trapdoor(pack, f"{name}_trapdoor", hatch(FOUR_LIGHTS, fill("3")), ink)


def _stores(pack):
    solid(pack, "iron_block", RIVETED, STEEL)
    solid(pack, "gold_block", PLATE, ramp("f6cf3c", GOLD))
    solid(pack, "netherite_block", RIVETED, ramp("453f42", DARK_METAL, 4))
    solid(pack, "diamond_block", FACETED, ramp("62e4dc", GEM))
    solid(pack, "emerald_block", FACETED, ramp("2ecb5c", GEM, 6))
    solid(pack, "redstone_block", FACETED, ramp("b4180a", POLISHED.but(emission=0.25), 6))
    solid(pack, "lapis_block", framed(GRITTY, "41"), ramp("224590", POLISHED, 4))
    solid(pack, "coal_block", heaped(cells("coal", 10), "332"), ramp("19191b", ROCK.but(smoothness=0.4), 4))
    solid(pack, "resin_block", heaped(cells("resin", 10), "343"), ramp("de6618", POLISHED))
    for name, color, metal in (("iron", "b08e72", IRON), ("copper", "a86c4e", COPPER), ("gold", "e0ac30", GOLD)):
        nuggets = laid(cells(f"raw {name}", 10), fill("3"), "1")
        solid(pack, f"raw_{name}_block", nuggets, ramp(color, metal.but(smoothness=0.4, relief=1.3), 7))
    levels = {"released": ["power=0"], "pressed": [f"power={power}" for power in range(1, 16)]}
    pressure_plate(pack, "light_weighted_pressure_plate", "gold_block", **levels)
    pressure_plate(pack, "heavy_weighted_pressure_plate", "iron_block", **levels)
    debris = faces(pack, "ancient_debris", [ramp("66463e", DARK_METAL, 6)], side=STRATA, top=rings("14314231"))
    simple(pack, "ancient_debris", "cube_column", side=debris["side"], end=debris["top"])


def _amethyst(pack):
    violet, facets = ramp("8a65c4", GEM, 7), heaped(cells("amethyst", 14), "3424")
    solid(pack, "amethyst_block", facets, violet)
    solid(pack, "budding_amethyst", centered(facets, "..0.. .010. 01510 .010. ..0.."), violet)
    sizes = {"amethyst_cluster": 0, "large_amethyst_bud": 3, "medium_amethyst_bud": 6, "small_amethyst_bud": 8}
    for name, sunk in sizes.items():
        shards = standing(" ".join(SHARDS.split()[: 11 - sunk]))
        directional(pack, name, sprite(pack, name, shards, ramp("a87ee0", GEM.but(emission=0.4), 7)))


def add(pack):
    for name, (shapes, ink) in ORES.items():
        solid(pack, f"{name}_ore", ore(STONE, shapes), GREY, ink)
        solid(pack, f"deepslate_{name}_ore", ore(STRATA, shapes), SLATE, ink)
    solid(pack, "nether_quartz_ore", ore(NETHERRACK, SEAMS), NETHER_RED, ramp("dcd0c4", POLISHED, 7))
    solid(pack, "nether_gold_ore", scatter(NETHERRACK, "nuggets", 10, "fd c-", "e -"), NETHER_RED, ORES["gold"][1])
    solid(pack, "gilded_blackstone", ore(GRITTY, SEAMS), ramp("322c34", ROCK), ORES["gold"][1])
    metalwork(pack, "iron", STEEL, ramp("8e9092", IRON, 7), FITTINGS)
    _stores(pack)
    _amethyst(pack)
