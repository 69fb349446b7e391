#include "resources/tint.h"

#include <math.h>

typedef struct {
    Tint tint;
    const char *id;
    uint32_t lush, arid, cold; // the corners of the triangle, for when no pack has the picture
} Colormap;

static const Colormap colormaps[] = {
    {TINT_GRASS, "colormap/grass", 0x55CB3C, 0xBFB755, 0x80B497},
    {TINT_FOLIAGE, "colormap/foliage", 0x2FBC0B, 0xAEA42A, 0x60A17B},
    {TINT_DRY_FOLIAGE, "colormap/dry_foliage", 0xA35F46, 0xA38046, 0x8F7A5A},
};

static uint32_t climate_color(const Colormap *colormap, const Image *picture, const BiomeFacts *biome) {
    double warmth = fmin(fmax(biome->temperature, 0), 1), lushness = warmth * fmin(fmax(biome->downfall, 0), 1);
    if (picture->pixels) {
        const uint8_t *texel = image_at(picture, (int)((1 - warmth) * 255) * picture->width / 256,
                                        (int)((1 - lushness) * 255) * picture->height / 256);
        return (uint32_t)(texel[0] << 16 | texel[1] << 8 | texel[2]);
    }
    uint32_t color = 0;
    for (int shift = 0; shift < 24; shift += 8)
        color |= (uint32_t)lround(lushness * (colormap->lush >> shift & 255) +
                                  (warmth - lushness) * (colormap->arid >> shift & 255) +
                                  (1 - warmth) * (colormap->cold >> shift & 255))
                 << shift;
    return color;
}

void tints_load(Tints *tints, const Stack *stack) {
    for (const Colormap *colormap = colormaps; colormap < colormaps + COUNT_OF(colormaps); colormap++) {
        Image picture = {0};
        const PackFile *file = stack_find(stack, "textures/", str_from(colormap->id), ".png");
        while (file && !stack_image(stack, file, &picture))
            file = file->below;
        for (int biome = 0; biome < biome_count(); biome++)
            tints->colors[colormap->tint][biome] = climate_color(colormap, &picture, biome_facts((Biome)biome));
        image_free(&picture);
    }
    for (int biome = 0; biome < biome_count(); biome++) {
        const BiomeFacts *facts = biome_facts((Biome)biome);
        tints->colors[TINT_NONE][biome] = 0xFFFFFF;
        tints->colors[TINT_WATER][biome] = facts->water;
        if (facts->grass)
            tints->colors[TINT_GRASS][biome] = facts->grass;
        if (facts->foliage)
            tints->colors[TINT_FOLIAGE][biome] = facts->foliage;
    }
}
