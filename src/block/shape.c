#include "block/shape.h"

typedef enum { KIND_OTHER, KIND_GATE, KIND_FENCE, KIND_BRICK_FENCE, KIND_PANE, KIND_WALL, KIND_STAIRS } Kind;

static Str name_of(const Blocks *blocks, BlockState state) {
    return str_from(blocks_block(blocks, state)->name);
}

static Kind kind_of(const Blocks *blocks, BlockState state) {
    static const struct {
        const char *suffix;
        Kind kind;
    } KINDS[] = {
        {"_stairs", KIND_STAIRS}, {"brick_fence", KIND_BRICK_FENCE}, {"_fence", KIND_FENCE}, {"_pane", KIND_PANE},
        {"_bars", KIND_PANE},     {"_fence_gate", KIND_GATE},        {"_wall", KIND_WALL}};
    const StateFacts *facts = &blocks_facts(blocks)[state];
    if (facts->invisible || facts->full_cube)
        return KIND_OTHER;
    Str name = name_of(blocks, state);
    for (size_t i = 0; i < COUNT_OF(KINDS); i++)
        if (str_ends(name, KINDS[i].suffix))
            return KINDS[i].kind;
    return KIND_OTHER;
}

static bool same_axis(Face a, Face b) {
    return a == b || a == face_opposite(b);
}

static bool offers_side(const Blocks *blocks, BlockState state, Face side) {
    static const char *const ALOOF[] = {"_leaves", "pumpkin", ":melon", ":jack_o_lantern", "shulker_box", ":barrier"};
    const StateFacts *facts = &blocks_facts(blocks)[state];
    if (!facts->full_cube && !(facts->sealed_faces >> side & 1))
        return false;
    Str name = name_of(blocks, state);
    for (size_t i = 0; i < COUNT_OF(ALOOF); i++)
        if (str_ends(name, ALOOF[i]))
            return false;
    return true;
}

static bool joins(const Blocks *blocks, Kind kind, Face face, BlockState other) {
    Kind other_kind = kind_of(blocks, other);
    if (other_kind == KIND_GATE)
        return kind != KIND_PANE && !same_axis(blocks_facing(blocks, other), face);
    bool both_thin = (kind == KIND_PANE || kind == KIND_WALL) && (other_kind == KIND_PANE || other_kind == KIND_WALL);
    return other_kind == kind || both_thin || offers_side(blocks, other, face_opposite(face));
}

static BlockState join_sides(const Blocks *blocks, BlockState state, Kind kind, const BlockState around[FACE_COUNT]) {
    bool covered = offers_side(blocks, around[FACE_UP], FACE_DOWN), wall = kind == KIND_WALL;
    const char *yes = !wall ? "true" : covered ? "tall" : "low", *no = wall ? "none" : "false";
    int joined = 0;
    for (Face face = FACE_NORTH; face < FACE_COUNT; face++) {
        joined |= joins(blocks, kind, face, around[face]) << face;
        state = blocks_with(blocks, state, block_side_name(face), joined >> face & 1 ? yes : no);
    }
    if (!wall)
        return state;
    // A straight run needs a post only to carry something slender.
    bool straight = joined == (1 << FACE_NORTH | 1 << FACE_SOUTH) || joined == (1 << FACE_WEST | 1 << FACE_EAST);
    bool carries = !covered && !blocks_facts(blocks)[around[FACE_UP]].invisible;
    return blocks_with(blocks, state, "up", !straight || carries ? "true" : "false");
}

// The way that a neighbouring stair faces. FACE_NONE unless it is one, and the same way up.
static Face facing_of_partner(const Blocks *blocks, BlockState stair, BlockState other) {
    bool partner = kind_of(blocks, other) == KIND_STAIRS &&
                   blocks_property_is(blocks, stair, "half", "top") == blocks_property_is(blocks, other, "half", "top");
    return partner ? blocks_facing(blocks, other) : FACE_NONE;
}

static const char *stair_shape(const Blocks *blocks, BlockState stair, const BlockState around[FACE_COUNT]) {
    Face facing = blocks_facing(blocks, stair), left = face_left(facing);
    Face ahead = facing_of_partner(blocks, stair, around[facing]);
    if (same_axis(ahead, left) && facing_of_partner(blocks, stair, around[face_opposite(ahead)]) != facing)
        return ahead == left ? "outer_left" : "outer_right";
    Face behind = facing_of_partner(blocks, stair, around[face_opposite(facing)]);
    if (same_axis(behind, left) && facing_of_partner(blocks, stair, around[behind]) != facing)
        return behind == left ? "inner_left" : "inner_right";
    return "straight";
}

bool blocks_has_shape(const Blocks *blocks, BlockState state) {
    return kind_of(blocks, state) > KIND_GATE;
}

BlockState blocks_shape(const Blocks *blocks, BlockState state, const BlockState around[FACE_COUNT]) {
    Kind kind = kind_of(blocks, state);
    if (kind == KIND_STAIRS)
        return blocks_with(blocks, state, "shape", stair_shape(blocks, state, around));
    return kind > KIND_GATE ? join_sides(blocks, state, kind, around) : state;
}
