"""Rock as it is found, and its cobbled and polished forms."""

import numpy as np

from ..drawing import draw, fill, framed, in_ink, over, repeat, rings, shade, stripes
from ..ink import GLOW, POLISHED, ROCK, TURF, ramp
from ..models.blocks import button, cut_forms, faces, natural, pillar, pressure_plate, simple, slab, solid
from ..patterns import cells, clusters, heaped, laid, scatter

GREY = ramp("818182", ROCK, 4.6)
SLATE = ramp("545459", ROCK, 5)
BLACKSTONE = ramp("322c34", ROCK, 4.5)
TUFF = ramp("6e7069", ROCK, 4.4)
MOSS = ramp("5d7631", TURF)

STONE = draw("""
    3344433322333443
    2333322333332233
    3322333444433322
    3333334332222333
    4443332221333334
    3222133333334443
    3333333443333221
    2334444333223333
    3333222213333443
    4433333333344322
    2233443322333333
    3333322333333344
    3444333334444322
    3322213333222133
    3333333223333333
    2233344333344332
""")
STRATA = scatter(clusters("slate", "22333", (4, 0)), "ledges", 9, "4443. .1101", "544 .11", ".44 11.")
COBBLES = draw("""
    1455431145431121
    1444332144332145
    1333321133321143
    1222211112211032
    0111014554110111
    4541144443321145
    4332143333221144
    3321113322210133
    2210111221101122
    1114541110145411
    1144433211443321
    2143333211333221
    1123322101222211
    4111221101111014
    3211110145431143
    2101121143321022
""")
GRITTY = scatter(clusters("grit", "22334"), "flecks", 12, "54 .2", "11", "4. 21", ".5 4.")
SMOOTH = scatter(fill("3"), "smooth", 8, "222", "444", "22.. .222", "44")
POLISHED_FACE = framed(scatter(SMOOTH, "sheen", 5, "44", "2"), "51")


def mossy(drawing):
    """Moss, in the second ink, that follows the drawing's own light and shade."""
    return np.where(clusters("moss", "00011", (2, 2)) == 1, in_ink(np.clip(drawing, 1, 4), 1), drawing)


def _common_stone(pack):
    natural(pack, "stone", STONE, GREY, turns=(0, 180))
    cut_forms(pack, "stone", walls=False)
    button(pack, "stone_button", "stone")
    pressure_plate(pack, "stone_pressure_plate", "stone")
    rubble = ramp("8a8a8b", ROCK.but(relief=1.5), 7.2)
    for name, drawing in (("cobblestone", COBBLES), ("mossy_cobblestone", mossy(COBBLES))):
        solid(pack, name, drawing, rubble, MOSS)
        cut_forms(pack, name)
    dressed = ramp("a1a1a1", POLISHED.but(smoothness=0.5), 4)
    solid(pack, "smooth_stone", framed(SMOOTH, "10"), dressed)
    pack.texture("smooth_stone_slab_side", over(framed(SMOOTH, "10"), stripes("01"), 0, 7), dressed)
    side, end = "smooth_stone_slab_side", "smooth_stone"
    double = pack.model("smooth_stone_slab_double", "cube_column", side=side, end=end)
    slab(pack, "smooth_stone_slab", double, side=side, top=end, bottom=end)


def _igneous(pack):
    crystals = scatter(clusters("diorite", "33344"), "mica", 12, "1. 21", "10", "55 .2", ".2 21")
    feldspar = scatter(GRITTY.T, "feldspar", 7, "ed .c", "de")
    kinds = (
        ("andesite", GRITTY, "8a8b8a", 4.4),
        ("diorite", crystals, "c0c0c0", 7),
        ("granite", feldspar, "9a6a57", 5),
    )
    for name, drawing, color, step in kinds:
        natural(pack, name, drawing, ramp(color, ROCK, step), ramp("b58c7a", ROCK))
        face = framed(np.clip(in_ink(drawing, 0), 2, 4), "50")
        solid(pack, f"polished_{name}", face, ramp(color, POLISHED, step * 0.7))
        cut_forms(pack, name)
        cut_forms(pack, f"polished_{name}", walls=False)


def _deep_rock(pack):
    pack.texture("deepslate", STRATA, SLATE)
    pack.texture("deepslate_top", heaped(cells("slate ends", 9), "3343"), SLATE)
    pillar(pack, "deepslate", "deepslate", "deepslate_top")
    solid(pack, "cobbled_deepslate", np.roll(COBBLES[:, ::-1], 5, 0), ramp("58585d", ROCK.but(relief=1.5), 6.5))
    natural(pack, "tuff", scatter(GRITTY[::-1], "pores", 6, "1 4"), TUFF)
    pack.texture("blackstone", heaped(cells("blackstone", 12, 1.8), "32343"), BLACKSTONE)
    pack.texture("blackstone_top", GRITTY, BLACKSTONE)
    simple(pack, "blackstone", "cube_column", side="blackstone", end="blackstone_top")
    for name, ink in (("deepslate", SLATE), ("tuff", TUFF), ("blackstone", BLACKSTONE)):
        solid(pack, f"polished_{name}", POLISHED_FACE, ink.of(POLISHED))
        cut_forms(pack, f"polished_{name}")
    for name in ("cobbled_deepslate", "tuff", "blackstone"):
        cut_forms(pack, name)
    button(pack, "polished_blackstone_button", "polished_blackstone")
    pressure_plate(pack, "polished_blackstone_pressure_plate", "polished_blackstone")
    natural(pack, "bedrock", heaped(cells("bedrock", 18, 1.6), "41325"), ramp("5c5c5d", ROCK, 10), turns=(0, 180))
    natural(pack, "calcite", clusters("calcite", "1233344", (2, 1)), ramp("e1e2de", ROCK, 3.5))
    natural(pack, "dripstone_block", STRATA.T, ramp("8a6e5e", ROCK, 4.4), turns=(0, 180))


def _volcanic(pack):
    shards = scatter(heaped(cells("obsidian", 10), "2132"), "gleam", 5, "5. .4", "54")
    glassy = ramp("1f1630", POLISHED.but(smoothness=0.85), 5.5)
    solid(pack, "obsidian", shards, glassy)
    solid(pack, "crying_obsidian", scatter(shards, "tears", 6, "e d c", "fd .c"), glassy, ramp("8a1fe0", GLOW, 8))
    basalt = ramp("515156", ROCK, 5)
    columns = shade(clusters("basalt", "2333", (0, 4)), repeat("4331433214321431") - 3)
    ends = laid(cells("prisms", 6), SMOOTH, "1")
    pillar(pack, "basalt", *faces(pack, "basalt", [basalt], side=columns, top=ends).values())
    polished = faces(pack, "polished_basalt", [ramp("616164", POLISHED)], side=repeat("4332"), top=rings("23343241"))
    pillar(pack, "polished_basalt", *polished.values())
    natural(pack, "smooth_basalt", GRITTY, ramp("49494f", ROCK, 3))


def add(pack):
    _common_stone(pack)
    _igneous(pack)
    _deep_rock(pack)
    _volcanic(pack)
    for kind in ("stone", "cobblestone", "deepslate"):
        pack.alias(f"infested_{kind}", kind)
