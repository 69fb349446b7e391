// All four corners are worked on at once, in the compiler's vector types.
#include "mesh/shading.h"

typedef int32_t Ints __attribute__((vector_size(16)));
typedef int16_t Shorts __attribute__((vector_size(16)));
typedef float Floats __attribute__((vector_size(16)));

typedef struct {
    Ints block, sky;  // 0..240
    Floats darkening; // how many of the four cells around the corner are occluders
} Corners;

static inline Ints splat(int value) {
    return (Ints){value, value, value, value};
}

// `mask` is the result of a comparison.
static inline Ints choose(Ints mask, Ints if_set, Ints otherwise) {
    return (mask & if_set) | (~mask & otherwise);
}

static inline Ints least(Ints a, Ints b) {
    return choose(a < b, a, b);
}

// For small results that are not negative. Baseline x86-64 multiplies only 16-bit lanes in one step.
static inline Ints times(Ints a, Ints b) {
    return (Ints)((Shorts)a * (Shorts)b);
}

static inline Floats to_floats(Ints values) {
    return __builtin_convertvector(values, Floats);
}

static inline Ints rounded(Floats values) {
    return __builtin_convertvector(values + 0.5f, Ints);
}

// A cell's kind over its light.
static inline int sample(const Cells *cells, int index) {
    return cells->kinds[index] << 8 | cells->blocks.light[index];
}

// A cell with no light at all takes the least of the others', so that a wall does not darken the light coordinate.
static inline Corners mix_samples(Ints a, Ints b, Ints c, Ints d) {
    Ints block = (a & 15) + (b & 15) + (c & 15) + (d & 15), sky = (a & 240) + (b & 240) + (c & 240) + (d & 240);
    Ints unlit = -(((a & 255) == 0) + ((b & 255) == 0) + ((c & 255) == 0) + ((d & 255) == 0));
    Ints stand_in = least(least((a - 1) & 255, (b - 1) & 255), least((c - 1) & 255, (d - 1) & 255)) + 1;
    Ints dark = splat(CELL_DARKENS << 8);
    return (Corners){
        .block = (block + times(unlit, stand_in & 15)) << 2,
        .sky = (sky + times(unlit, stand_in & 240)) >> 2,
        .darkening = to_floats((a & dark) + (b & dark) + (c & dark) + (d & dark)) / (CELL_DARKENS << 8),
    };
}

// The corners of the cell `centre`, which is the block's own or the one in front. `steps` lead from it to the two
// cells beside each corner.
__attribute__((always_inline)) static inline Corners gather(const Cells *cells, int own, int centre,
                                                            const int16_t steps[4][2]) {
    Ints first, second, diagonal;
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        first[i] = sample(cells, centre + steps[i][0]);
        second[i] = sample(cells, centre + steps[i][1]);
        diagonal[i] = sample(cells, centre + steps[i][0] + steps[i][1]);
    }
    int middle = cells->kinds[centre] << 8 | cells->blocks.light[cells->kinds[centre] & CELL_OPAQUE ? own : centre];
    return mix_samples(splat(middle), first, second, choose((first & second & CELL_OPAQUE << 8) == 0, diagonal, first));
}

static Corners light_flat(const Cells *cells, int index, const ShapeQuad *quad) {
    int facing = index + face_stride(quad->face);
    bool from_outside = (quad->on_side || cells->kinds[index] & CELL_OPAQUE) && !(cells->kinds[facing] & CELL_OPAQUE);
    int light = cells->blocks.light[from_outside ? facing : index];
    return (Corners){.block = splat((light & 15) * 16), .sky = splat(light & 240)};
}

// Interpolates across the face, and between the layer of cells in front of it and the block's own layer.
static Corners light_partial(const Cells *cells, int index, const ShapeQuad *quad) {
    Floats u, v, depth, block = {0}, sky = {0}, darkening = {0};
    memcpy(&u, quad->reach[0], sizeof u);
    memcpy(&v, quad->reach[1], sizeof v);
    memcpy(&depth, quad->reach[2], sizeof depth);
    Floats across[4] = {(1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v};
    bool inside = !quad->on_side && !(cells->kinds[index] & CELL_OPAQUE);
    for (int layer = 0; layer <= inside; layer++) {
        Corners corners = gather(cells, index, layer ? index : index + face_stride(quad->face), quad->steps);
        Floats share = !inside ? (Floats){1, 1, 1, 1} : layer ? depth : 1 - depth;
        for (int i = 0; i < 4; i++) {
            block += across[i] * share * (float)corners.block[i];
            sky += across[i] * share * (float)corners.sky[i];
            darkening += across[i] * share * corners.darkening[i];
        }
    }
    return (Corners){rounded(block), rounded(sky), darkening};
}

// Splitting along the brighter diagonal makes the shade of a corner look the same whichever corner it is in.
static inline bool splits_better_turned(Corners corners) {
    Ints dimness = rounded(corners.darkening * 1024) - corners.block - corners.sky;
    return dimness[0] + dimness[2] > dimness[1] + dimness[3];
}

static inline Ints paint(const MeshRules *rules, uint32_t tint, Floats brightness) {
    Floats full = {1, 1, 1, 1}, scale = rules->separate_ao ? full : brightness;
    Ints alpha = rounded((rules->separate_ao ? brightness : full) * 255);
    return rounded(scale * (float)(tint >> 16)) | rounded(scale * (float)(tint >> 8 & 255)) << 8 |
           rounded(scale * (float)(tint & 255)) << 16 | (Ints)((Words)alpha << 24);
}

void shade_quad(const Cells *cells, const MeshRules *rules, int index, const ShapeQuad *quad, uint32_t tint,
                Shading *out) {
    bool whole = quad->smooth && quad->fills_side;
    Corners corners = whole          ? gather(cells, index, index + face_stride(quad->face), quad->steps)
                      : quad->smooth ? light_partial(cells, index, quad)
                                     : light_flat(cells, index, quad);
    Ints color = paint(rules, tint, quad->shade * (1 - 0.2f * rules->ambient_occlusion * corners.darkening));
    Ints light = -least(-corners.block, splat(-16 * quad->emission)) | corners.sky << 8;
    out->color = (Words)color;
    out->light = (Words)light;
    out->turned = whole & splits_better_turned(corners);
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
