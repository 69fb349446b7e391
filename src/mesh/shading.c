#include "mesh/shading.h"

// What the four cells around one corner of a face add up to.
typedef struct {
    int block, sky; // 0..240
    int darkening;  // how many of them are occluders
} Corner;

// A cell with no light at all takes the least of the others', so that a wall does not darken the light coordinate.
static Corner mix_light(unsigned a, unsigned b, unsigned c, unsigned d) {
    if (!a || !b || !c || !d) {
        uint8_t less_one[4] = {(uint8_t)(a - 1), (uint8_t)(b - 1), (uint8_t)(c - 1), (uint8_t)(d - 1)};
        uint8_t least = less_one[0];
        for (int i = 1; i < 4; i++)
            least = less_one[i] < least ? less_one[i] : least;
        least++;
        a = a ? a : least, b = b ? b : least, c = c ? c : least, d = d ? d : least;
    }
    unsigned block = (a & 15) + (b & 15) + (c & 15) + (d & 15);
    return (Corner){.block = (int)block * 4, .sky = (int)(a + b + c + d - block) / 4};
}

// The corners of the cell `centre` as seen on this face, numbered like ShapeQuad's cell_corners.
static void gather_corners(const Cells *cells, int own, int centre, Face face, Corner corners[4]) {
    const uint8_t *kinds = cells->kinds, *light = cells->blocks.light;
    int across[2] = {axis_stride(face_across(face, 0)), axis_stride(face_across(face, 1))};
    unsigned centre_light = light[kinds[centre] & CELL_OPAQUE ? own : centre];
    for (int i = 0; i < 4; i++) {
        int first = centre + (i & 1 ? across[0] : -across[0]), second = centre + (i & 2 ? across[1] : -across[1]);
        int diagonal = kinds[first] & kinds[second] & CELL_OPAQUE ? first : first + second - centre;
        corners[i] = mix_light(centre_light, light[first], light[second], light[diagonal]);
        corners[i].darkening = ((kinds[centre] & CELL_DARKENS) + (kinds[first] & CELL_DARKENS) +
                                (kinds[second] & CELL_DARKENS) + (kinds[diagonal] & CELL_DARKENS)) /
                               CELL_DARKENS;
    }
}

typedef struct {
    const MeshRules *rules;
    uint32_t tint;
    float shade;
} Paint;

static inline void paint_vertex(const Paint *paint, float darkening, TerrainVertex *vertex) {
    float brightness = paint->shade * (1 - 0.2f * paint->rules->ambient_occlusion * darkening);
    unsigned scale = (unsigned)(brightness * 65536 + 0.5f);
    unsigned color_scale = paint->rules->separate_ao ? 65536 : scale;
    vertex->color[0] = (uint8_t)(((paint->tint >> 16) * color_scale + 32768) >> 16);
    vertex->color[1] = (uint8_t)(((paint->tint >> 8 & 255) * color_scale + 32768) >> 16);
    vertex->color[2] = (uint8_t)(((paint->tint & 255) * color_scale + 32768) >> 16);
    vertex->color[3] = (uint8_t)(paint->rules->separate_ao ? (255 * scale + 32768) >> 16 : 255);
}

static inline void light_vertex(const ShapeQuad *quad, int block, int sky, TerrainVertex *vertex) {
    vertex->light[0] = (uint8_t)(block > quad->emission * 16 ? block : quad->emission * 16);
    vertex->light[1] = (uint8_t)sky;
}

static void shade_flat(const Cells *cells, int index, const ShapeQuad *quad, const Paint *paint, PackedQuad *out) {
    int facing = index + face_stride(quad->face);
    bool from_outside = (quad->on_side || cells->kinds[index] & CELL_OPAQUE) && !(cells->kinds[facing] & CELL_OPAQUE);
    int light = cells->blocks.light[from_outside ? facing : index];
    for (int i = 0; i < 4; i++) {
        light_vertex(quad, (light & 15) * 16, light & 0xF0, &out->corners[i]);
        paint_vertex(paint, 0, &out->corners[i]);
    }
}

// Splitting along the brighter diagonal makes the shade of a corner look the same whichever corner it is in.
static bool splits_better_turned(const Corner corners[4], const uint8_t order[4]) {
    int balance = 0;
    for (int i = 0; i < 4; i++) {
        const Corner *corner = &corners[order[i]];
        int dimness = corner->darkening * 1024 - corner->block - corner->sky;
        balance += i % 2 ? -dimness : dimness;
    }
    return balance > 0;
}

static void shade_side(const Cells *cells, int index, const ShapeQuad *quad, const Paint *paint, PackedQuad *out) {
    Corner corners[4];
    gather_corners(cells, index, index + face_stride(quad->face), quad->face, corners);
    int turn = splits_better_turned(corners, quad->cell_corners);
    for (int i = 0; i < 4; i++) {
        int from = (i + turn) % 4;
        const Corner *corner = &corners[quad->cell_corners[from]];
        out->corners[i] = quad->packed.corners[from];
        light_vertex(quad, corner->block, corner->sky, &out->corners[i]);
        paint_vertex(paint, (float)corner->darkening, &out->corners[i]);
    }
}

// Interpolates across the face, and between the layer of cells in front of it and the block's own layer.
static void shade_partial(const Cells *cells, int index, const ShapeQuad *quad, const Paint *paint, PackedQuad *out) {
    Corner corners[8];
    int count = quad->on_side || cells->kinds[index] & CELL_OPAQUE ? 4 : 8;
    gather_corners(cells, index, index + face_stride(quad->face), quad->face, corners);
    if (count == 8)
        gather_corners(cells, index, index, quad->face, corners + 4);
    for (int i = 0; i < 4; i++) {
        const float *reach = quad->reach[i];
        float across[4] = {(1 - reach[0]) * (1 - reach[1]), reach[0] * (1 - reach[1]), (1 - reach[0]) * reach[1],
                           reach[0] * reach[1]};
        float inwards[2] = {count == 8 ? 1 - reach[2] : 1, reach[2]};
        float block = 0.5f, sky = 0.5f, darkening = 0;
        for (int k = 0; k < count; k++) {
            float weight = across[k % 4] * inwards[k / 4];
            block += weight * (float)corners[k].block;
            sky += weight * (float)corners[k].sky;
            darkening += weight * (float)corners[k].darkening;
        }
        light_vertex(quad, (int)block, (int)sky, &out->corners[i]);
        paint_vertex(paint, darkening, &out->corners[i]);
    }
}

void shade_quad(const Cells *cells, const MeshRules *rules, int index, const ShapeQuad *quad, uint32_t tint,
                PackedQuad *out) {
    Paint paint = {rules, tint, quad->shade};
    if (quad->smooth && quad->fills_side) {
        shade_side(cells, index, quad, &paint, out);
        return;
    }
    *out = quad->packed;
    if (quad->smooth)
        shade_partial(cells, index, quad, &paint, out);
    else
        shade_flat(cells, index, quad, &paint, out);
}

// Five columns in a line always fall in two biome cells.
uint32_t blended_tint(const Cells *cells, const Resources *resources, const StateFacts *facts, Cell local) {
    int x = local.x + 2, z = local.z + 2;
    const Biome(*level)[PADDED_BIOME_SIDE] = cells->blocks.biomes[local.y / 4];
    Biome biomes[4] = {level[z / 4][x / 4], level[z / 4][x / 4 + 1], level[z / 4 + 1][x / 4],
                       level[z / 4 + 1][x / 4 + 1]};
    if (biomes[0] == biomes[1] && biomes[0] == biomes[2] && biomes[0] == biomes[3])
        return resources_tint(resources, facts, biomes[0]);
    uint32_t red = 0, green = 0, blue = 0;
    for (int i = 0; i < 4; i++) {
        uint32_t columns = (i & 1 ? 1 + x % 4 : 4 - x % 4) * (i & 2 ? 1 + z % 4 : 4 - z % 4);
        uint32_t color = resources_tint(resources, facts, biomes[i]);
        red += columns * (color >> 16 & 255);
        green += columns * (color >> 8 & 255);
        blue += columns * (color & 255);
    }
    return red / 25 << 16 | green / 25 << 8 | blue / 25;
}
