#include "render/pack_objects.h"

#include "base/array.h"
#include "base/java_random.h"
#include "gl/texture.h"
#include "render/targets.h"

static void free_sized(PackObjects *objects) {
    glDeleteTextures((GLsizei)arrlen(objects->images), objects->images);
    glDeleteBuffers((GLsizei)arrlen(objects->storage), objects->storage);
    arrfree(objects->images);
    arrfree(objects->storage);
}

void pack_objects_free(PackObjects *objects) {
    free_sized(objects);
    glDeleteTextures(1, &objects->noise);
    glDeleteTextures((GLsizei)arrlen(objects->textures), objects->textures);
    arrfree(objects->textures);
    objects->noise = 0;
}

GLenum texture_shape_target(TextureShape shape) {
    static const GLenum TARGETS[] = {GL_TEXTURE_1D, GL_TEXTURE_2D, GL_TEXTURE_3D, GL_TEXTURE_RECTANGLE};
    return TARGETS[shape];
}

// Iris's pattern: Java's generator from seed 0, one draw a texel, column by column.
static Image make_noise(int side) {
    JavaRandom random = java_random(0);
    Image noise = image_create(side, side);
    for (int x = 0; x < side; x++) {
        for (int y = 0; y < side; y++) {
            uint32_t bits = java_random_next(&random);
            memcpy(image_at(&noise, x, y), (uint8_t[]){(uint8_t)bits, (uint8_t)(bits >> 8), (uint8_t)(bits >> 16), 255},
                   4);
        }
    }
    return noise;
}

GLuint pack_objects_noise(PackObjects *objects) {
    if (!objects->noise) {
        Image noise = make_noise(objects->plan->noise_resolution);
        objects->noise = gl_texture_from_image(&noise, true, true);
        image_free(&noise);
    }
    return objects->noise;
}

static GLuint upload_texture(const PlanTexture *texture) {
    if (texture->origin == TEXTURE_IMAGE)
        return gl_texture_from_image(&texture->image, texture->blur, !texture->clamp);
    return gl_texture_create(&(GlTextureParams){
        .target = texture_shape_target(texture->shape),
        .internal_format = texture->format->internal_format,
        .pixel_format = texture->pixel_format,
        .pixel_type = texture->pixel_type,
        .size = {texture->size[0], texture->size[1], texture->size[2]},
        .pixels = texture->raw.ptr,
        .linear = texture->blur && !format_is_integer(texture->format),
        .repeat = !texture->clamp,
    });
}

GLuint pack_objects_texture(PackObjects *objects, int index) {
    while (arrlen(objects->textures) <= index)
        arrput(objects->textures, 0);
    if (!objects->textures[index])
        objects->textures[index] = upload_texture(&objects->plan->textures[index]);
    return objects->textures[index];
}

static void clear_image(GLuint texture, const PlanImage *image) {
    glClearTexImage(texture, 0, image->format->pixel_format, image->format->pixel_type, NULL);
}

static GlTextureParams describe_image(const PlanImage *image, int width, int height) {
    return (GlTextureParams){
        .target = texture_shape_target(image->shape),
        .internal_format = image->format->internal_format,
        .pixel_format = image->format->pixel_format,
        .pixel_type = image->format->pixel_type,
        .size = {extent_pixels(image->size[0], width), extent_pixels(image->size[1], height),
                 extent_pixels(image->size[2], 1)},
        .linear = !format_is_integer(image->format),
    };
}

static GLuint create_image(const PlanImage *image, int width, int height) {
    GlTextureParams params = describe_image(image, width, height);
    GLuint texture = gl_texture_create(&params);
    clear_image(texture, image);
    return texture;
}

static GLuint create_storage(const PlanStorage *storage, int width, int height) {
    uint64_t size = storage->size;
    if (storage->relative)
        size *= (uint64_t)extent_pixels((Extent){true, storage->scale[0]}, width) *
                extent_pixels((Extent){true, storage->scale[1]}, height);
    GLuint buffer;
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_SHADER_STORAGE_BUFFER, buffer);
    glBufferData(GL_SHADER_STORAGE_BUFFER, (GLsizeiptr)size, NULL, GL_DYNAMIC_COPY);
    glClearBufferData(GL_SHADER_STORAGE_BUFFER, GL_R8UI, GL_RED_INTEGER, GL_UNSIGNED_BYTE, NULL);
    Str initial = str_slice(storage->initial, 0, size);
    glBufferSubData(GL_SHADER_STORAGE_BUFFER, 0, (GLsizeiptr)initial.len, initial.ptr);
    return buffer;
}

static bool sides_fit(const char *name, TextureShape shape, const int sides[3], Diags *diags) {
    static const GLenum LIMITS[] = {GL_MAX_TEXTURE_SIZE, GL_MAX_TEXTURE_SIZE, GL_MAX_3D_TEXTURE_SIZE,
                                    GL_MAX_RECTANGLE_TEXTURE_SIZE};
    GLint limit = 0;
    glGetIntegerv(LIMITS[shape], &limit);
    bool fit = sides[0] <= limit && sides[1] <= limit && sides[2] <= limit;
    if (!fit)
        diag_error(diags, "texture-too-large", NOWHERE,
                   "%s is %dx%dx%d, and this driver's textures of its kind end at %d", name, sides[0], sides[1],
                   sides[2], limit);
    return fit;
}

bool pack_objects_fit(const Plan *plan, int width, int height, Diags *diags) {
    bool fit = arrlen(plan->images) == 0 || glClearTexImage;
    if (!fit)
        diag_error(diags, "driver-lacks-feature", NOWHERE, "custom images need OpenGL 4.4 or GL_ARB_clear_texture");
    array_each (image, plan->images) {
        GlTextureParams params = describe_image(image, width, height);
        fit = fit && sides_fit(image->name, image->shape, params.size, diags);
    }
    array_each (texture, plan->textures) {
        const int picture[3] = {texture->image.width, texture->image.height, 1};
        fit = fit &&
              sides_fit(texture->path, texture->shape, texture->origin == TEXTURE_RAW ? texture->size : picture, diags);
    }
    return fit;
}

void pack_objects_resize(PackObjects *objects, int width, int height) {
    free_sized(objects);
    array_each (image, objects->plan->images)
        arrput(objects->images, create_image(image, width, height));
    array_each (storage, objects->plan->storage)
        arrput(objects->storage, create_storage(storage, width, height));
}

void pack_objects_begin_frame(PackObjects *objects) {
    for (ptrdiff_t i = 0; i < arrlen(objects->images); i++)
        if (objects->plan->images[i].clear)
            clear_image(objects->images[i], &objects->plan->images[i]);
    for (ptrdiff_t i = 0; i < arrlen(objects->storage); i++)
        glBindBufferBase(GL_SHADER_STORAGE_BUFFER, objects->plan->storage[i].index, objects->storage[i]);
}

GLuint pack_objects_storage(const PackObjects *objects, int binding) {
    for (ptrdiff_t i = 0; i < arrlen(objects->storage); i++)
        if (objects->plan->storage[i].index == binding)
            return objects->storage[i];
    return 0;
}
