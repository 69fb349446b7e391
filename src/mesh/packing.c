// Counts the quads by group, then writes each straight to its place.
#include "mesh/packing.h"

#include "base/array.h"

typedef uint64_t Pairs __attribute__((vector_size(16)));
typedef int8_t SpotBytes __attribute__((vector_size(sizeof(QuadSpot))));

static Face back_facing(const ShapeQuad *quad) {
    return quad->spot.facing == FACE_NONE ? FACE_NONE : face_opposite(quad->spot.facing);
}

static int back_group(const ShapeQuad *quad) {
    return quad->group - quad->spot.facing + (int)back_facing(quad);
}

// Splitting along the brighter diagonal makes the shade of a corner look the same whichever corner it is in.
static inline bool splits_better_turned(Corners corners) {
    Ints dimness = __builtin_convertvector(corners.darkening * 1024, Ints) - corners.block - corners.sky;
    Ints diagonals = dimness + (Ints){dimness[2], dimness[3], dimness[0], dimness[1]};
    return diagonals[0] > diagonals[1];
}

// The bytes of each word, here and below, are those of the vertex's field, lowest first.
static inline Words paint(const MeshRules *rules, uint32_t tint, Floats brightness) {
    Floats channels = to_floats(splat((int)tint) & (Ints){0xFF0000, 0xFF00, 0xFF}) / (Floats){0x10000, 0x100, 1, 1};
    Floats full = {1, 1, 1, 1}, scale = rules->separate_ao ? full : brightness;
    Ints alpha = rules->separate_ao ? rounded(brightness * 255) : splat(255);
    return (Words)(rounded(scale * channels[0]) | rounded(scale * channels[1]) << 8 |
                   rounded(scale * channels[2]) << 16) |
           (Words)alpha << 24;
}

static inline Words light_words(Corners corners, int emission) {
    Ints block = (Ints)-least(-(Shorts)corners.block, -(Shorts)splat(16 * emission));
    return (Words)(block | corners.sky << 8);
}

static inline HalfWords half_of(const TerrainVertex *vertex, int which) {
    HalfWords half;
    memcpy(&half, (const char *)vertex + which * sizeof half, sizeof half);
    return half;
}

// One addition moves the first half of a vertex to its block. The second half begins with the colour and the light,
// and the rest of it is the same for all four.
static inline void write_vertices(const ShapeQuad *quad, HalfWords move, Words color, Words light, bool turned,
                                  PackedQuad *out) {
    Words shared = (Words)half_of(quad->packed.corners, 1);
    light |= shared[1];
    Pairs pairs[] = {(Pairs)(Words){color[0], light[0], color[1], light[1]},
                     (Pairs)(Words){color[2], light[2], color[3], light[3]}};
    TerrainVertex *second_corner = &out->corners[!turned];
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        HalfWords first = half_of(&quad->packed.corners[i], 0) + move;
        Pairs second = {pairs[i / 2][i % 2], ((Pairs)shared)[1]};
        char *vertex = (char *)(i ? second_corner + i - 1 : &out->corners[3 * turned]);
        memcpy(vertex, &first, sizeof first);
        memcpy(vertex + sizeof first, &second, sizeof second);
    }
}

static inline void write_quad(const Cells *cells, const MeshRules *rules, Placement placement, PackedQuad *out) {
    const ShapeQuad *quad = placement.quad;
    const Site *site = placement.site;
    Corners corners;
    bool turned = false;
    if (quad->lighting == LIT_WHOLE) {
        corners = light_whole(cells, site->index, quad);
        turned = splits_better_turned(corners);
    } else {
        corners =
            quad->lighting == LIT_FLAT ? light_flat(cells, site->index, quad) : light_partial(cells, site->index, quad);
    }
    Floats brightness = quad->shade * (1 - 0.2f * rules->ambient_occlusion * corners.darkening);
    Words color = paint(rules, site->tint | quad->bleach, brightness);
    write_vertices(quad, site->move, color, light_words(corners, quad->emission), turned, out);
}

static inline void write_spot(Placement placement, QuadSpot *out) {
    SpotBytes spot, cell;
    memcpy(&spot, &placement.quad->spot, sizeof spot);
    memcpy(&cell, placement.site->cell, sizeof cell);
    spot |= cell;
    memcpy(out, &spot, sizeof spot);
}

// The bits of `lines` count cells from -1.
static Box bounds_of(uint64_t lines) {
    Box box;
    for (int axis = 0; axis < 3; axis++) {
        unsigned touched = lines >> axis * LINE_BITS & ((1 << LINE_BITS) - 1);
        box.min[axis] = (float)(__builtin_ctz(touched) - 1);
        box.max[axis] = (float)(31 - __builtin_clz(touched));
    }
    return box;
}

static MeshLayout lay_out(const Placement *placements) {
    MeshLayout layout = {0};
    uint32_t *counts = layout.starts + 1;
    uint64_t touched = 0;
    array_each (placement, placements) {
        const ShapeQuad *quad = placement->quad;
        counts[quad->group]++;
        if (quad->two_sided)
            counts[back_group(quad)]++;
        touched |= placement->site->lines * (2 + 5 * quad->spot.strays); // its own cell, or those on both sides too
    }
    for (int group = 0; group < QUAD_GROUPS; group++)
        counts[group] += layout.starts[group];
    layout.bounds = bounds_of(touched);
    return layout;
}

Mesh pack_mesh(const Cells *cells, MeshRules rules, const Placement *placements) {
    MeshLayout layout = lay_out(placements), next = layout;
    PackedQuad *quads = mem_resize(NULL, layout_total(&layout) * sizeof *quads);
    QuadSpot *spots = mem_resize(NULL, layout_total(&layout) * sizeof *spots);
    for (const Placement *placement = placements, *end = placements + arrlen(placements); placement < end;
         placement++) {
        const ShapeQuad *quad = placement->quad;
        uint32_t front = next.starts[quad->group]++;
        write_spot(*placement, &spots[front]);
        write_quad(cells, &rules, *placement, &quads[front]);
        if (quad->two_sided) {
            uint32_t back = next.starts[back_group(quad)]++;
            quad_reverse(&quads[front], &quads[back]);
            spots[back] = spots[front];
            spots[back].facing = (uint8_t)back_facing(quad);
        }
    }
    return (Mesh){layout, quads, spots};
}
