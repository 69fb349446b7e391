"""Dirt and what covers it, sand, gravel, snow and ice."""

from ..drawing import draw, fill, in_ink, over, repeat, shade
from ..ink import CLAY, ICE, ROCK, SAND, SNOW, SOIL, TURF, grey, ramp
from ..models.blocks import faces, natural, simple, solid
from ..models.elements import cube, post
from ..models.states import any_turn, plain, use
from ..patterns import cells, clusters, heaped, scatter

EARTH = ramp("8a6344", SOIL, 5.5)
PEBBLE = ramp("8a8279", ROCK)
SNOWY = ramp("f3f9fc", SNOW, 2.4)

DIRT = scatter(clusters("dirt", "22333"), "clods", 13, "44. 431 .1.", "54 32", ".4 41", "443 .11", "1 2")
DIRT = scatter(DIRT, "pebbles", 2, "ed 1b", "d 1")
BLADES = """
    3243322343233423
    2342343242334322
    3231242331242334
    4332233432232343
    3423433423432232
    2323423222423423
    3432223533323312
    3422343423432333
    2323242312423533
    4334232333232423
    3224223433432323
    3423335323422243
    2323434222313342
    3533423343333422
    3423212342343233
    2323433232242343
"""
GRAINS = scatter(clusters("sand", "23334", (2, 1)), "grains", 20, "4 2", "54 .2", "2", ".4 21", "44 .2")

# What hangs over the side of a block, in the third ink, with its shadow.
FRINGE = draw("""
    DEDDEDDCDEDDEDDD
    DDCDDDEDDDCDDDEC
    CDCCDCDCCDBCDCDC
    BCB-CBCB-C-BCBCB
    -B-.B-C-.B.-B-B-
    .-..-.B..-..-.-.
    ......-.........
""")
DRIFT = draw("""
    EEFEEEEEFFEEEEEE
    EDEEDDEEEEDDEEDE
    DDDDDCDDDDDCCDDD
    CBCDCB-BCDCB-BCC
    ---BB-.--BB-.---
    ...--....--.....
""")


def covered(pack, name, top, ink, fringe=FRINGE):
    """Dirt under a cover. Returns the model's textures."""
    pack.texture(f"{name}_top", top, ink)
    return faces(pack, name, (EARTH, PEBBLE, ink), side=over(DIRT, fringe)) | {"top": f"{name}_top", "bottom": "dirt"}


def _ground_covers(pack):
    pack.texture("grass_block_top", BLADES, grey(155, TURF, 15))
    pack.texture("grass_block_side", over(DIRT, FRINGE), EARTH, PEBBLE, ramp("5a7c38", TURF, 4.5))
    # Our model saves its quads by doing without this, but the models of other packs ask for it.
    pack.texture("grass_block_side_overlay", over(fill(), in_ink(FRINGE, 0)), grey(153, TURF, 13))
    pack.texture("grass_block_snow", over(DIRT, DRIFT), EARTH, PEBBLE, SNOWY)
    elements = [cube("#side", up=None, down="#bottom"), cube(up="#top", tint=True)]
    pack.model("grass_block", elements, top="grass_block_top", side="grass_block_side", bottom="dirt")
    pack.model("grass_block_snow", "cube_bottom_top", top="snow", side="grass_block_snow", bottom="dirt")
    needles = scatter(clusters("podzol", "1223"), "needles", 18, "4.. .4. ..2", "..4 43.", "544 .11", "4 3 1")
    spores = scatter(clusters("mycelium", "22334"), "spores", 14, "5 2", ".4. 454 .1.")
    for name, top, color in (("podzol", needles, "69481f"), ("mycelium", spores, "73646b")):
        pack.model(name, "cube_bottom_top", **covered(pack, name, top, ramp(color, TURF)))
    for name in ("grass_block", "podzol", "mycelium"):
        pack.variants(name, {"snowy=false": any_turn(name), "snowy=true": use("grass_block_snow")})


def _worked_ground(pack):
    trodden = scatter(clusters("path", "23334", (2, 1)), "grit", 10, "44 .2", "5 2", "22", "454 .21")
    textures = covered(pack, "dirt_path", trodden, ramp("987c46", SOIL, 4), FRINGE[[0, 0, 3, 4, 5]])
    pack.model("dirt_path", [post(16, 0, 15, "#side", up="#top", down="#bottom")], **textures)
    pack.variants("dirt_path", {"": any_turn("dirt_path")})
    furrows = shade(clusters("furrows", "2333", (0, 2)), repeat("3420") - 2)
    furrows = scatter(furrows, "tilth", 9, "+ -", "-- ..")
    for name, color, material in (("farmland", "8a6242", SOIL), ("farmland_moist", "52321a", SOIL.but(smoothness=0.4))):
        pack.texture(name, furrows, ramp(color, material, 4))
        pack.model(name, "template_farmland", dirt="dirt", top=name)
    plain(pack, "farmland", {f"moisture={level}": "farmland" + "_moist" * (level == 7) for level in range(8)})


def _snow_and_ice(pack):
    pack.texture("snow", scatter(clusters("snow", "23344", (3, 1)), "drifts", 6, ".55. 4..4", "55. .22"), SNOWY)
    simple(pack, "snow_block", "cube_all", all="snow")
    heights = {
        n: pack.model(f"snow_height{2 * n}", [post(16, 0, 2 * n, "#texture")], texture="snow") for n in range(1, 8)
    }
    plain(pack, "snow", {f"layers={layers}": model for layers, model in (heights | {8: "snow_block"}).items()})
    solid(pack, "powder_snow", GRAINS, SNOWY)
    glints = ("....5 ...5. ..4.. .4...", "..4 .5. 4..", "...2 ..2. .24. 2...")
    solid(pack, "ice", scatter(clusters("ice", "23333", (3, 3)), "glints", 5, *glints), ramp("93b8f8", ICE, 4, 190))
    pack.alias("frosted_ice", "ice")
    floes = scatter(heaped(cells("floes", 6), "334"), "glints", 4, *glints)
    natural(pack, "packed_ice", floes, ramp("8fb4f4", ICE.but(smoothness=0.7), 3))
    solid(pack, "blue_ice", floes.T, ramp("74a6f8", ICE, 3))


def add(pack):
    natural(pack, "dirt", DIRT, EARTH, PEBBLE)
    stony = scatter(shade(DIRT, -(clusters("coarse", "001"))), "stones", 9, "dc b0", "e 0", "c 1")
    natural(pack, "coarse_dirt", stony, ramp("7f5a3d", SOIL, 6), PEBBLE)
    roots = scatter(DIRT, "roots", 5, "E... .DD. ..-D", "..E .D- D-.", "ED. -.D")
    natural(pack, "rooted_dirt", roots, ramp("916a4c", SOIL), PEBBLE, ramp("b8936c", SOIL))
    puddled = scatter(clusters("mud", "12233", (3, 1)), "mud", 7, "444. .221", "44 .1")
    natural(pack, "mud", puddled, ramp("423e42", SOIL.but(smoothness=0.5), 3))
    natural(pack, "packed_mud", scatter(puddled, "straw", 6, "5. .4", "45"), ramp("966f52", SOIL, 3.5))
    natural(pack, "clay", puddled.T, ramp("a4aab7", CLAY, 2.6))
    for name, color in (("sand", "dccfa2"), ("red_sand", "bf6824")):
        natural(pack, name, GRAINS, ramp(color, SAND, 3))
    shingle = heaped(cells("gravel", 30), "3d4c32e3")
    natural(pack, "gravel", shingle, ramp("888587", ROCK, 6.5), ramp("8e827a", ROCK, 6.5))
    pack.alias("suspicious_sand", "sand")
    pack.alias("suspicious_gravel", "gravel")
    _ground_covers(pack)
    _worked_ground(pack)
    _snow_and_ice(pack)
