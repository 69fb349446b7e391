#include "resources/mipmap.h"

#include <math.h>

typedef void (*Reduce)(const uint8_t *const four[4], uint8_t *out);

static uint8_t mean_of(const uint8_t *const four[4], int channel) {
    return (uint8_t)((four[0][channel] + four[1][channel] + four[2][channel] + four[3][channel] + 2) / 4);
}

static void reduce_normal(const uint8_t *const four[4], uint8_t *out) {
    for (int c = 0; c < 4; c++)
        out[c] = mean_of(four, c);
}

// In linear light, taking gamma as 2, and weighted by alpha.
static void reduce_color(const uint8_t *const four[4], uint8_t *out) {
    int sums[3] = {0}, total = 0;
    for (int i = 0; i < 4; i++) {
        int weight = 4 * four[i][3] + 1;
        total += weight;
        for (int c = 0; c < 3; c++)
            sums[c] += weight * four[i][c] * four[i][c];
    }
    for (int c = 0; c < 3; c++)
        out[c] = (uint8_t)(sqrtf((float)sums[c] / (float)total) + 0.5f);
    out[3] = mean_of(four, 3);
}

// LabPBR gives ranges of a channel different meanings: each metal, porosity or scattering, emission or none.
static int specular_range(int channel, int value) {
    return channel == 1 ? (value >= 230) * value : channel == 2 ? value > 64 : channel == 3 && value == 255;
}

// The mean of the values in the commonest range.
static void reduce_specular(const uint8_t *const four[4], uint8_t *out) {
    for (int c = 0; c < 4; c++) {
        for (int i = 0, best = 0; i < 4 && best < 2; i++) {
            int count = 0, sum = 0;
            for (int j = 0; j < 4; j++) {
                bool same = specular_range(c, four[j][c]) == specular_range(c, four[i][c]);
                count += same;
                sum += same * four[j][c];
            }
            if (count > best) {
                best = count;
                out[c] = (uint8_t)((sum + count / 2) / count);
            }
        }
    }
}

static Image halve(const Image *image, Reduce reduce) {
    Image half = image_create(image->width / 2, image->height / 2);
    for (int y = 0; y < half.height; y++) {
        for (int x = 0; x < half.width; x++) {
            const uint8_t *above = image_at(image, 2 * x, 2 * y), *below = image_at(image, 2 * x, 2 * y + 1);
            reduce((const uint8_t *const[]){above, above + 4, below, below + 4}, image_at(&half, x, y));
        }
    }
    return half;
}

static size_t texel_count(const Image *image) {
    return (size_t)image->width * image->height;
}

// Filtering between levels mixes in the colour of invisible texels, which is often black or white.
static void color_the_holes(Image *image) {
    uint64_t sums[4] = {0};
    for (uint8_t *texel = image->pixels; texel < image->pixels + 4 * texel_count(image); texel += 4) {
        for (int c = 0; c < 3; c++)
            sums[c] += (uint64_t)texel[c] * texel[3];
        sums[3] += texel[3];
    }
    for (uint8_t *texel = image->pixels; sums[3] && texel < image->pixels + 4 * texel_count(image); texel += 4)
        for (int c = 0; c < 3 && texel[3] == 0; c++)
            texel[c] = (uint8_t)(sums[c] / sums[3]);
}

// Sets the most opaque texels to 255 and the rest to 0, keeping at least `share` of them.
static void keep_coverage(Image *image, double share) {
    size_t counts[256] = {0}, total = texel_count(image);
    for (size_t i = 0; i < total; i++)
        counts[image->pixels[4 * i + 3]]++;
    int threshold = 255;
    for (size_t kept = counts[255]; threshold > 1 && (double)kept < share * (double)total;)
        kept += counts[--threshold];
    for (size_t i = 0; i < total; i++)
        image->pixels[4 * i + 3] = image->pixels[4 * i + 3] >= threshold ? 255 : 0;
}

Atlas mipmap_make(Image image, TextureMap map) {
    static const Reduce reducers[MAP_COUNT] = {reduce_color, reduce_normal, reduce_specular};
    size_t total = texel_count(&image), opaque = 0, holes = 0;
    for (size_t i = 0; i < total && map == MAP_COLOR; i++) {
        opaque += image.pixels[4 * i + 3] == 255;
        holes += image.pixels[4 * i + 3] == 0;
    }
    if (holes)
        color_the_holes(&image);
    Atlas out = {.levels = {image}, .level_count = ATLAS_LEVEL_LIMIT};
    for (int level = 1; level < ATLAS_LEVEL_LIMIT; level++)
        out.levels[level] = halve(&out.levels[level - 1], reducers[map]);
    // An averaged cutout would swell or fade with distance, depending on the pack's alpha test.
    for (int level = 1; level < ATLAS_LEVEL_LIMIT && holes && opaque + holes == total; level++)
        keep_coverage(&out.levels[level], (double)opaque / (double)total);
    return out;
}

void mipmap_free(Atlas *levels) {
    for (int level = 0; level < levels->level_count; level++)
        image_free(&levels->levels[level]);
}
