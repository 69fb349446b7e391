#include "render/inspect.h"

#include "base/array.h"
#include "render/state.h"

#include <math.h>
#include <stdio.h>

static const char *const DEPTH_NAMES[DEPTH_BUFFERS] = {"depthtex0", "depthtex1", "depthtex2"};
static const char *const SHADOW_DEPTH_NAMES[SHADOW_DEPTH_BUFFERS] = {"shadowtex0", "shadowtex1"};

const PassRecord *renderer_passes(const Renderer *renderer, size_t *count) {
    *count = renderer->log.count;
    return renderer->log.records;
}

static void name_buffer(int buffer, char name[static 16]) {
    snprintf(name, 16, buffer < FIRST_SHADOW_COLOR ? "colortex%u" : "shadowcolor%u", (unsigned)buffer % COLOR_BUFFERS);
}

const char **renderer_buffer_names(const Renderer *renderer, Arena *arena) {
    const char **names = NULL;
    for (int buffer = 0; buffer < BUFFER_COUNT; buffer++) {
        if (renderer->plan->buffers[buffer].used) {
            char *name = arena_alloc(arena, 16, 1);
            name_buffer(buffer, name);
            arrput(names, name);
        }
    }
    for (int i = 0; i < DEPTH_BUFFERS; i++)
        arrput(names, DEPTH_NAMES[i]);
    for (int i = 0; renderer->plan->shadow.enabled && i < SHADOW_DEPTH_BUFFERS; i++)
        arrput(names, SHADOW_DEPTH_NAMES[i]);
    return names;
}

static int index_of(const char *name, const char *const *names, int count) {
    while (count > 0 && strcmp(name, names[count - 1]) != 0)
        count--;
    return count - 1;
}

bool is_buffer_name(const char *name) {
    return buffer_from_name(str_from(name)) >= 0 || index_of(name, DEPTH_NAMES, DEPTH_BUFFERS) >= 0 ||
           index_of(name, SHADOW_DEPTH_NAMES, SHADOW_DEPTH_BUFFERS) >= 0 || strcmp(name, "final") == 0;
}

static const Surface *find_surface(Renderer *renderer, const char *name) {
    Targets *targets = &renderer->targets;
    bool shadows = renderer->plan->shadow.enabled;
    int depth = index_of(name, DEPTH_NAMES, DEPTH_BUFFERS);
    if (depth >= 0)
        return targets_depth(targets, depth);
    int shadow_depth = index_of(name, SHADOW_DEPTH_NAMES, SHADOW_DEPTH_BUFFERS);
    if (shadow_depth >= 0 && shadows)
        return targets_shadow_depth(targets, shadow_depth);
    int buffer = buffer_from_name(str_from(name));
    if (buffer >= 0 && (buffer < FIRST_SHADOW_COLOR || shadows))
        return targets_front(targets, buffer);
    return strcmp(name, "final") == 0 ? renderer->picture : NULL;
}

bool renderer_read_buffer(Renderer *renderer, const char *name, FloatImage *out) {
    const Surface *surface = renderer->targets.plan ? find_surface(renderer, name) : NULL;
    *out = surface ? surface_read(surface) : (FloatImage){0};
    return surface != NULL;
}

bool renderer_read_integer_pixel(Renderer *renderer, const char *name, int x, int y, int64_t out[4]) {
    const Surface *surface = find_surface(renderer, name);
    if (!surface || !format_is_integer(surface->format))
        return false;
    surface_read_integer_pixel(surface, x, y, out);
    return true;
}

static bool find_nan_in(const Surface *surface, NanSite *site) {
    if (!surface_has_nan(surface))
        return false;
    FloatImage image = surface_read(surface);
    size_t count = 4 * (size_t)image.width * image.height, at = 0;
    while (at < count && !isnan(image.pixels[at]))
        at++;
    site->x = (int)(at / 4 % image.width);
    site->y = (int)(at / 4 / image.width);
    float_image_free(&image);
    return at < count;
}

bool renderer_find_nan(Renderer *renderer, NanSite *site) {
    BufferSet written = renderer->written;
    renderer->written = 0;
    for (int buffer = 0; buffer < BUFFER_COUNT; buffer++) {
        if (written & BUFFER_BIT(buffer) && renderer->plan->buffers[buffer].format->sample == SAMPLE_FLOAT &&
            find_nan_in(targets_front(&renderer->targets, buffer), site)) {
            name_buffer(buffer, site->buffer);
            return true;
        }
    }
    return false;
}

LiveUniform *renderer_uniforms(const Renderer *renderer) {
    LiveUniform *uniforms = NULL;
    array_each (custom, renderer->custom_values)
        arrput(uniforms, ((LiveUniform){custom->name, custom->type, &custom->value, true}));
    size_t count;
    const UniformInfo *table = uniform_table(&count);
    for (const UniformInfo *info = table; info < table + count; info++)
        if (!info->internal)
            arrput(uniforms,
                   ((LiveUniform){info->name, info->type, uniform_value(&renderer->frame.uniforms, info), false}));
    return uniforms;
}
