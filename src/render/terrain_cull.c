#include "render/terrain_cull.h"

#include <cglm/struct.h>

enum { SIGHT_HEIGHT = 64 };             // sections over or under the eye that are worth tracing through
static const float EYE_RADIUS = 0.25f;  // holds the bobbing of the view
static const float OVERHANG = 1;        // blocks that a model may stand proud of its cell
static const float WAVE_MARGIN = 1;     // blocks that a pack may move a vertex by
static const float WAVE_TILT = 0.15f;   // and the slope that this may give a face
static const float BEND_SLOPE = 0.5f;   // how far it may raise or lower terrain, for each block of distance
static const float SHADOW_MARGIN = 4;   // blocks around a point that its filtered shadow is read from
static const float HEIGHT_LIMIT = 2000; // blocks over or under the eye; further off, a vertex's cell would wrap

// From homogeneous coordinates. Rounded, so that merely turning does not move the apex of the view.
static Point point_from_eye(const TerrainView *view, vec4s offset) {
    float steps[3];
    for (int axis = 0; axis < 3; axis++)
        steps[axis] = roundf(offset.raw[axis] / offset.w * 4096) / 4096;
    return (Point){view->eye.x + steps[0], view->eye.y + steps[1], view->eye.z + steps[2]};
}

// Where the lines of sight meet, which is off the eye while the view bobs.
static Point apex_of(const TerrainView *view) {
    return point_from_eye(view, glms_mat4_inv(view->view_projection).col[2]);
}

// From inside a wall one sees through it, because its faces turn the other way. So does a corner of the near plane.
static bool eye_in_wall(const TerrainView *view, const World *world, const StateFacts *facts) {
    mat4s inverse = glms_mat4_inv(view->view_projection);
    for (int i = 0; i < 5; i++) {
        vec4s corner = {{i & 1 ? 1 : -1, i & 2 ? 1 : -1, -1, 1}};
        Point point = i < 4 ? point_from_eye(view, glms_mat4_mulv(inverse, corner)) : apex_of(view);
        if (facts[world_sample(world, cell_at(point)).state].opaque_cube)
            return true;
    }
    return false;
}

static ReachQuery reach_query(const Culler *culler) {
    const TerrainView *view = &culler->view;
    ReachQuery query = {.eye_y = cell_at(view->eye).y >> 4, .eye_sees_all = !view->cull_occluded};
    if (view->shadows) {
        vec3s light = view->light_direction;
        query.light = (Cell){light.x < 0 ? -1 : 1, light.y < 0 ? -1 : 1, light.z < 0 ? -1 : 1};
        // In coarse steps, so that the answer holds while the sun moves a little.
        query.light_rise = floorf(fminf(light.y / (fabsf(light.x) + fabsf(light.z)), 4) * 4) / 4;
        query.light_sees_all = !view->cull_shadows;
        if (view->shadow_keep_reach > 0)
            query.light_keeps = 1 + (int)ceilf(fminf(view->shadow_keep_reach, HEIGHT_LIMIT) / 16);
    }
    return query;
}

// Sight trusts every wall and every quad to be drawn exactly where it stands.
static void update_sight(Culler *culler, const TerrainParams *params, const Grid *grid) {
    const TerrainView *view = &culler->view;
    bool near_blocks =
        view->eye.y > (grid->top - SIGHT_HEIGHT) * 16 && view->eye.y < (grid->bottom + SIGHT_HEIGHT) * 16;
    bool usable = params->software && near_blocks && view->cull_frustum && view->cull_occluded &&
                  view->solid_is_opaque && !view->moves_vertices[LAYER_SOLID];
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        culler->by_sight[layer] = usable && !view->moves_vertices[layer];
    if (usable)
        sight_update(&culler->sight, grid, params->jobs, apex_of(view), &culler->seen);
}

// A box in a section, relative to the eye.
static inline Box locate(const Culler *culler, Cell section, const Box *box) {
    Point eye = culler->view.eye;
    float origin[3] = {(float)(section.x * 16 - eye.x), (float)(section.y * 16 - eye.y),
                       (float)(section.z * 16 - eye.z)};
    Box located;
    for (int axis = 0; axis < 3; axis++) {
        located.min[axis] = origin[axis] + box->min[axis];
        located.max[axis] = origin[axis] + box->max[axis];
    }
    return located;
}

static bool within(const Box *box, float reach) {
    for (int axis = 0; axis < 3; axis++)
        if (box->min[axis] >= reach || box->max[axis] <= -reach)
            return false;
    return true;
}

static bool keeps_caster(const Culler *culler, const Box *box) {
    const TerrainView *view = &culler->view;
    if (!view->shadows || !within(box, view->shadow_reach))
        return false;
    return (view->shadow_keep_reach > 0 && within(box, view->shadow_keep_reach)) ||
           frustum_touches(&culler->shading, box, OVERHANG + SHADOW_MARGIN);
}

// A pack that moves solid blocks may be curving the whole world up or down.
static bool may_be_in_view(const Culler *culler, Box box) {
    if (culler->view.moves_vertices[LAYER_SOLID]) {
        float bend = BEND_SLOPE * hypotf(box.min[0] + box.max[0], box.min[2] + box.max[2]) / 2;
        box.min[1] -= bend;
        box.max[1] += bend;
    }
    return frustum_touches(&culler->seen, &box, OVERHANG + WAVE_MARGIN);
}

static bool keeps_for_camera(const Culler *culler, const ReachedSection *reached, const Box *box) {
    bool all_by_sight = culler->by_sight[LAYER_CUTOUT] && culler->by_sight[LAYER_TRANSLUCENT];
    return reached->seen && may_be_in_view(culler, *box) && (!all_by_sight || reached->section->sight_stamp);
}

static void keep_sections(Culler *culler) {
    array_clear(culler->kept);
    array_each (reached, culler->reach.sections) {
        Box box = locate(culler, reached->place, &(Box){{0, 0, 0}, {16, 16, 16}});
        KeptSection kept = {reached, {keeps_for_camera(culler, reached, &box), keeps_caster(culler, &box)}};
        if ((kept.in_pass[TERRAIN_CAMERA] || kept.in_pass[TERRAIN_SHADOW]) && fabsf(box.min[1]) < HEIGHT_LIMIT)
            arrput(culler->kept, kept);
    }
}

static TerrainView without_forbidden_shortcuts(TerrainView view, const TerrainParams *params) {
    view.cull_frustum &= !view.no_shortcuts;
    view.cull_occluded &= !view.no_shortcuts && !eye_in_wall(&view, params->world, blocks_facts(params->blocks));
    view.cull_shadows &= !view.no_shortcuts;
    return view;
}

void culler_update(Culler *culler, const TerrainParams *params, const TerrainView *view, const Grid *grid) {
    culler->view = without_forbidden_shortcuts(*view, params);
    view = &culler->view;
    culler->seen = view->cull_frustum ? frustum_of_view(view->view_projection) : (Frustum){0};
    bool sweeps = view->cull_frustum && view->shadows && view->cull_shadows && view->shadows_in_view_only;
    culler->shading = sweeps ? frustum_swept(&culler->seen, view->light_direction) : (Frustum){0};
    reach_update(&culler->reach, grid, reach_query(culler));
    update_sight(culler, params, grid);
    keep_sections(culler);
}

void culler_free(Culler *culler) {
    reach_free(&culler->reach);
    arrfree(culler->kept);
}

unsigned culler_facings(const Culler *culler, Layer layer, Cell section, const Box *bounds) {
    const TerrainView *view = &culler->view;
    if (!view->cull_frustum || view->back_faces[layer])
        return (1 << FACINGS) - 1;
    Box box = locate(culler, section, bounds);
    float margin = EYE_RADIUS;
    for (int axis = 0; axis < 3 && view->moves_vertices[layer]; axis++)
        margin += WAVE_MARGIN / 3 + WAVE_TILT * fabsf(box.min[axis] + box.max[axis]) / 2;
    unsigned facings = 1 << FACE_NONE;
    for (int axis = 0; axis < 3; axis++) {
        facings |= box.max[axis] > -margin ? 1u << face_along(axis, false) : 0;
        facings |= box.min[axis] < margin ? 1u << face_along(axis, true) : 0;
    }
    return facings;
}
