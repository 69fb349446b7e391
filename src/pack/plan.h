// Everything that the renderer needs from a pack, worked out without OpenGL. Read-only once made.
#pragma once

#include "base/image.h"
#include "glsl/program.h"
#include "pack/texture_format.h"
#include "scene/draw.h"
#include "scene/frame_rules.h"

enum { COLOR_BUFFERS = 32, SHADOW_COLOR_BUFFERS = 8, DRAW_BUFFER_LIMIT = 8 };

// Buffers 0..31 are colortex, and the rest shadowcolor.
enum { FIRST_SHADOW_COLOR = COLOR_BUFFERS, BUFFER_COUNT = COLOR_BUFFERS + SHADOW_COLOR_BUFFERS };
typedef uint64_t BufferSet;
#define BUFFER_BIT(buffer) ((BufferSet)1 << (buffer))

// A length in pixels, or as a share of the screen's.
typedef struct {
    bool relative;
    float value;
} Extent;

typedef struct {
    bool used; // some program reads or writes it
    const TextureFormat *format;
    Extent width, height;
    bool clear;
    bool clear_to_fog; // colortex0's default
    float clear_color[4];
    bool nearest, mipmap; // shadowcolor only
} PlanBuffer;

typedef struct {
    enum { TEXTURE_IMAGE, TEXTURE_RAW, TEXTURE_RESOURCE } origin;
    const char *path; // a file of the pack, or for a resource "minecraft:textures/atlas/blocks.png"
    Image image;      // TEXTURE_IMAGE
    Str raw;          // TEXTURE_RAW, with the fields below; as long as they need
    TextureShape shape;
    int size[3];
    const TextureFormat *format;
    GlEnum pixel_format, pixel_type;
    bool blur, clamp;
} PlanTexture;

// image.<name>
typedef struct {
    const char *name;
    const TextureFormat *format;
    TextureShape shape;
    Extent size[3];
    bool clear;
} PlanImage;

// bufferObject.<index>
typedef struct {
    int index;
    uint64_t size; // bytes; for each pixel if relative
    bool relative;
    float scale[2];
    Str initial; // may be empty
} PlanStorage;

typedef enum {
    SOURCE_ALBEDO, // the atlas, or the texture of whatever is being drawn
    SOURCE_NORMALS,
    SOURCE_SPECULAR,
    SOURCE_LIGHTMAP,
    SOURCE_BUFFER,       // index: a colortex or shadowcolor
    SOURCE_DEPTH,        // index: 0..2
    SOURCE_SHADOW_DEPTH, // index: 0..1
    SOURCE_NOISE,        // the default noise; a pack's own is a SOURCE_TEXTURE
    SOURCE_TEXTURE,      // index into Plan.textures
    SOURCE_IMAGE,        // index into Plan.images
} SourceKind;

// A sampler or image uniform, and what it is bound to.
typedef struct {
    const char *linked_name;
    SourceKind kind;
    int index;
    bool compare; // a shadow sampler
    bool image;   // an image unit rather than a sampler
} PlanBinding;

typedef struct {
    enum { BLEND_DEFAULT, BLEND_OFF, BLEND_ON } mode; // the default is that of whatever is being drawn
    GlEnum source, destination, source_alpha, destination_alpha;
} PlanBlend;

// Decides which of shaders/host/ supplies a program's gl_* inputs.
typedef enum { GEOMETRY_TERRAIN, GEOMETRY_PROP, GEOMETRY_FULLSCREEN, GEOMETRY_NONE } Geometry;

typedef struct {
    const char *name; // of the file that was found: "gbuffers_terrain", "composite2_a"
    bool plain;       // ours, because the pack has none
    Geometry geometry;
    GlslProgram code;
    PlanBinding *bindings; // stb_ds array

    int draw_buffers[DRAW_BUFFER_LIMIT]; // output i goes to this buffer; none for final, which writes the screen
    PlanBlend blends[DRAW_BUFFER_LIMIT];
    int draw_buffer_count;
    float alpha_reference; // alphaTestRef
    int instances;         // countInstances, at least 1

    // Compute only. Groups are `work_groups` if its x is not 0, else enough to cover the screen times `work_scale`.
    int work_groups[3];
    float work_scale[2];
    int indirect_storage; // a bufferObject index, or -1
    size_t indirect_offset;
} PlanProgram;

// In the order in which they run.
typedef enum {
    FAMILY_SETUP,
    FAMILY_BEGIN,
    FAMILY_SHADOW, // shadow*.csh, before the shadow map is drawn
    FAMILY_SHADOWCOMP,
    FAMILY_PREPARE,
    FAMILY_DEFERRED,
    FAMILY_COMPOSITE,
    FAMILY_FINAL, // always holds one pass that draws, and it is the last
    FAMILY_COUNT,
} Family;

// A fullscreen draw or a compute dispatch.
typedef struct {
    const PlanProgram *program;
    BufferSet mipmaps; // built just before it
    BufferSet flips;   // swapped just after it
    float viewport_scale, viewport_offset[2];
} PlanPass;

typedef struct {
    BufferSet flips_before;
    PlanPass *passes; // stb_ds array
} PlanFamily;

typedef struct {
    bool enabled;
    bool inspected; // its buffers will be read back, so all of them matter
    int resolution;
    float distance_multiplier, voxel_distance;
    enum { SHADOW_CULLING_DEFAULT, SHADOW_CULLING_ON, SHADOW_CULLING_OFF, SHADOW_CULLING_REVERSED } culling;
    bool terrain, translucent, entities, block_entities, player;
    bool nearest[2], mipmap[2]; // shadowtex0 and 1
} PlanShadow;

// The pack's say in how the game's own things are drawn.
typedef struct {
    bool sun, moon, stars, sky, weather, weather_particles;
    enum { CLOUDS_FANCY, CLOUDS_FAST, CLOUDS_OFF } clouds;
    enum { PARTICLES_AFTER, PARTICLES_BEFORE, PARTICLES_MIXED } particles;
    bool rain_depth, beacon_beam_depth, separate_entity_draws, underwater_overlay;
    bool frustum_culling, occlusion_culling;
    bool back_faces[3]; // by Layer
    bool old_lighting, separate_ao;
    float ambient_occlusion;
} PlanSwitches;

typedef struct Plan {
    const PlanProgram *draws[DRAW_KIND_COUNT]; // never NULL, except the shadow kinds without a shadow pass
    PlanFamily families[FAMILY_COUNT];
    PlanBuffer buffers[BUFFER_COUNT];
    PlanTexture *textures; // stb_ds arrays
    PlanImage *images;
    PlanStorage *storage;
    int noise_resolution;
    PlanShadow shadow;
    PlanSwitches switches;
    FrameRules frame_rules;
    const struct IdMaps *ids;                     // pack/ids.h
    const struct CustomUniforms *custom_uniforms; // pack/custom_uniforms.h
    bool keeps_history;                           // a frame reads what an earlier one wrote, so a shot needs a warm-up
} Plan;

// Reads "colortex3", "gaux1" or "shadowcolor0". -1 for anything else.
int buffer_from_name(Str name);
