"""Lush caves, dripstone, sculk, mangrove roots and cobwebs."""

from ..drawing import X, Y, centered, draw, fill, in_ink, lit, only, over, pinwheel, quartered, rings, stamp, standing
from ..ink import BARK, CLOTH, FLESH, GLOW, LEAF, PETAL, ROCK, SOIL, TURF, ramp
from ..models.blocks import faces, natural, plant, simple, solid, sprite, tall_plant
from ..models.elements import against_north, crossed, on_floor, post
from ..models.states import horizontal, on_faces, plain
from ..patterns import cells, clusters, laid, scatter
from .grasses import LILY_PAD
from .leaves import LOBED, foliage
from .nether import ROOTS, TENDRIL
from .soil import FRINGE
from .stone import STRATA

CUSHIONS = scatter(clusters("cushions", "2233"), "cushions", 14, ".44 432 .2.", "54 32")
# A dripstone's half-width at the bottom and top of each piece, as it stands.
TAPERS = {"base": (6, 4.6), "middle": (4.2, 3.8), "frustum": (3.8, 2.2), "tip": (2.2, -0.6), "tip_merge": (2.2, 1)}
WEB = "3......3 .3..4444 ..34...3 ..43...3 .4..3443 .4..43.3 .4..4.33 ....4..."


def _lush(pack):
    green = ramp("66882e", LEAF, 6)
    for name, color in (("moss", "5c7430"), ("pale_moss", "6e746a")):
        natural(pack, f"{name}_block", CUSHIONS, ramp(color, TURF, 4))
        simple(pack, f"{name}_carpet", "carpet", wool=f"{name}_block")
    plant(pack, "pale_hanging_moss", standing(TENDRIL), ramp("7c8478", LEAF))
    plant(pack, "hanging_roots", standing(ROOTS)[::-1], ramp("a4765a", BARK))
    vine = stamp(over(fill(), "2. 2. .2 .2 " * 4, 7), LOBED[1], (4, 1), (9, 5), (4, 9), (9, 12))
    for name, drawing in (("cave_vines", only(Y < 12, vine)), ("cave_vines_plant", vine)):
        berries = stamp(drawing, ".e. efd .dc", (9, 1), (3, 5), (8, 9))
        ripe = sprite(pack, f"{name}_lit", berries, green, ramp("f4a030", GLOW, 7))
        plain(pack, name, {"berries=false": sprite(pack, name, drawing, green), "berries=true": ripe})

    pink = ramp("cc74cc", PETAL, 7)
    crown = over(fill("1"), foliage("azalea", LOBED[1:], 19))
    pack.texture("azalea_plant", standing("3...3..3 .3.32.2. ..3322.. " + "...32... " * 8), ramp("70603a", BARK))
    for name, top in (("azalea", crown), ("flowering_azalea", scatter(crown, "blooms", 5, ".e. efd .c."))):
        textures = faces(pack, name, (green, pink), top=top, side=only(Y < 9 + X * 5 % 3, top))
        simple(
            pack,
            name,
            [post(16, 5, 16, "#side", up="#top", down=None), *crossed("#plant")],
            plant="azalea_plant",
            **textures,
        )
        simple(pack, f"potted_{name}_bush", "flower_pot_cross", plant=textures["side"])
    pack.texture(
        "spore_blossom",
        lit(quartered("......33 .....344 .....344 ...dd.34 ...ddd33 .33.dc22 3443322e 444432ef")),
        ramp("d8689c", PETAL),
        green,
    )
    simple(pack, "spore_blossom", [on_floor("#flower", 15, shade=False)], flower="spore_blossom")

    stem = over(fill(), "32 " * 16, 7)
    plant(pack, "big_dripleaf_stem", stem, green)
    pack.texture("big_dripleaf_top", lit(centered(fill(), LILY_PAD)), ramp("74943a", LEAF))
    elements = [on_floor("#top", 15), *crossed("#stem", top=15)]
    horizontal(
        pack,
        "big_dripleaf",
        pack.model("big_dripleaf", elements, smooth=False, top="big_dripleaf_top", stem="big_dripleaf_stem"),
    )
    shoot = stamp(over(fill(".", 16, 24), "2 " * 22, 7, 2), ".5544. 443332 .2221.", (5, 0), (1, 6), (8, 10))
    tall_plant(pack, "small_dripleaf", shoot, green)


def _dripstone(pack):
    models = {}
    for piece, (bottom, top) in TAPERS.items():
        half_width = top + (bottom - top) * Y / 15 + 0.5 * (Y % 5 == 0)
        spike = only(abs(X - 7.5) < half_width, STRATA.T)
        for way, drawing in (("up", spike), ("down", spike[::-1])):
            model = sprite(pack, f"pointed_dripstone_{way}_{piece}", lit(drawing), ramp("8a6e5e", ROCK))
            models[f"thickness={piece},vertical_direction={way}"] = model
    plain(pack, "pointed_dripstone", models)


def _crusts(pack):
    kinds = (
        ("glow_lichen", "74907e", GLOW.but(emission=0.5)),
        ("sculk_vein", "0c4450", FLESH),
        ("resin_clump", "de6618", FLESH),
    )
    for name, color, material in kinds:
        pack.texture(name, lit(clusters(name, "...33", (2, 2))), ramp(color, material, 7))
        pack.multipart(name, on_faces(pack.model(name, [against_north("#texture", 0.1)], smooth=False, texture=name)))


def _sculk(pack):
    inks = ramp("0f222a", FLESH, 4), ramp("18b8c4", GLOW, 9), ramp("c8d0ac", ROCK)
    sculk = scatter(CUSHIONS, "souls", 7, "d", "eb", "b")
    natural(pack, "sculk", sculk, *inks)
    solid(pack, "sculk_catalyst", over(in_ink(STRATA, 2), in_ink(FRINGE, 0)), *inks)
    pack.texture("sculk_sensor_top", centered(sculk, in_ink(rings("42100000")[4:12, 4:12], 1)), *inks)
    pack.texture("sculk_sensor_tendril", in_ink(standing(draw(ROOTS)[:8]), 1), *inks)
    elements = [post(16, 0, 8, "#side", up="#top"), *crossed("#tendril", bottom=8, uv=(0, 8, 16, 16))]
    simple(pack, "sculk_sensor", elements, side="sculk", top="sculk_sensor_top", tendril="sculk_sensor_tendril")
    pack.alias("calibrated_sculk_sensor", "sculk_sensor")
    elements = [post(16, 0, 8, "#side", up="#top"), post(14, 8, 15, sides="#bone")]
    simple(pack, "sculk_shrieker", elements, side="sculk", top="sculk_sensor_top", bone="bone_block_side")


def add(pack):
    _lush(pack)
    _dripstone(pack)
    _crusts(pack)
    _sculk(pack)
    plant(pack, "cobweb", pinwheel(WEB), ramp("dce0e2", CLOTH))
    roots, bark = lit(only(laid(cells("roots", 8), fill("3"), "0", shadow=False) != 3, fill("3"))), ramp("57452b", BARK)
    solid(pack, "mangrove_roots", roots, bark)
    solid(pack, "muddy_mangrove_roots", over(in_ink(CUSHIONS, 1), roots), bark, ramp("423e42", SOIL, 3))
    propagule = standing(".54.45. 443.344 ..232.. " + "...3... ...2... " * 4)
    plant(pack, "mangrove_propagule", propagule, ramp("6aa848", LEAF, 6), potted=True)
