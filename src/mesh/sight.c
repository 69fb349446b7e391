// A beam is 64x64 thin pyramids, its rays, with a bit for each that is still going. It advances a slice of cells at a
// time along the axis that it is nearest to, where cells cover plain rectangles of rays. A ray stops only when every
// cell that it touches is a wall, so nothing that shows is ever lost, at any size of picture.
#include "mesh/sight.h"

#include <math.h>

enum { RAYS = 64, RAYS_PER_SLOPE = RAYS * BEAMS_ACROSS / 2 };
static const float NEAREST = 0.001f; // stands for the distance of the slice that holds the eye

// A section in the beam's way. Coordinates are across the beam: [0] along its rows, [1] from row to row.
typedef struct {
    SightMasks *masks; // NULL for air; a section of nothing but walls is no piece at all
    float corner[2];   // from the eye
} Piece;

typedef struct {
    const Sight *sight;
    const Grid *grid;
    int axes[3];        // the two across, then the one ahead
    bool forwards;      // along that axis
    float first_ray[2]; // counted from the one straight ahead
    uint64_t going[RAYS], passed[RAYS];
    Piece *pieces; // stb_ds array
} Beam;

// From `first` up to `end`.
typedef struct {
    int first, end;
} Range;

// The stretch of the beam between two distances, as blocks for each ray and the reverse.
typedef struct {
    float width[2], density[2];
} Stretch;

static inline float lesser(float a, float b) {
    return a < b ? a : b;
}

static inline float greater(float a, float b) {
    return a > b ? a : b;
}

static Stretch stretch_between(float near, float far) {
    near = greater(near, NEAREST), far = greater(far, NEAREST);
    return (Stretch){{near / RAYS_PER_SLOPE, far / RAYS_PER_SLOPE}, {RAYS_PER_SLOPE / near, RAYS_PER_SLOPE / far}};
}

static inline int clamp_to(int value, int limit) {
    value = value < 0 ? 0 : value;
    return value > limit ? limit : value;
}

// The whole units from 0 up to `limit` that an interval touches, with a little to spare for rounding.
static inline Range touched(float low, float high, int limit) {
    return (Range){clamp_to((int)(low - 0.01f), limit), clamp_to((int)(high + 1.01f), limit)};
}

static inline Range rays_through(const Beam *beam, const Stretch *stretch, int across, float low, float high) {
    return touched(lesser(low * stretch->density[0], low * stretch->density[1]) - beam->first_ray[across],
                   greater(high * stretch->density[0], high * stretch->density[1]) - beam->first_ray[across], RAYS);
}

// The cells or sections, counted from `origin`, that some rays go through.
static inline Range units_under(const Beam *beam, const Stretch *stretch, int across, Range rays, float origin,
                                float per_block, int limit) {
    float low = (float)rays.first + beam->first_ray[across], high = (float)rays.end + beam->first_ray[across];
    return touched((lesser(low * stretch->width[0], low * stretch->width[1]) - origin) * per_block,
                   (greater(high * stretch->width[0], high * stretch->width[1]) - origin) * per_block, limit);
}

static inline uint64_t bits_of(Range range) {
    return range.first < range.end ? UINT64_MAX >> (64 - (range.end - range.first)) << range.first : 0;
}

// Takes the lowest run of ones off the bits.
static inline Range take_run(uint64_t *bits) {
    int first = __builtin_ctzll(*bits);
    uint64_t carried = *bits + (UINT64_C(1) << first);
    *bits &= carried;
    return (Range){first, carried ? __builtin_ctzll(carried) : 64};
}

static inline uint64_t going_in(const Beam *beam, Range rows) {
    uint64_t rays = 0;
    for (int row = rows.first; row < rows.end; row++)
        rays |= beam->going[row];
    return rays;
}

static inline void let_pass(Beam *beam, Range rows, uint64_t rays) {
    for (int row = rows.first; row < rows.end; row++)
        beam->passed[row] |= rays;
}

typedef struct {
    Stretch through, entry; // the slice, and the plane where it begins
    int index;              // in its sections
    Range rows;             // of the rays that are going
} Slice;

static inline uint16_t cells_reached(const Beam *beam, const Slice *slice, const Piece *piece, uint64_t rays) {
    uint64_t cells = 0;
    while (rays)
        cells |= bits_of(units_under(beam, &slice->through, 0, take_run(&rays), piece->corner[0], 1, 16));
    return (uint16_t)cells;
}

static inline uint64_t rays_admitted(const Beam *beam, const Slice *slice, const Piece *piece, uint64_t open) {
    uint64_t rays = 0;
    while (open) {
        Range run = take_run(&open);
        rays |= bits_of(rays_through(beam, &slice->entry, 0, piece->corner[0] + (float)run.first,
                                     piece->corner[0] + (float)run.end));
    }
    return rays;
}

// A ray gets into a slice if it touches an open cell there that has an open cell before it.
static void cross_blocks(Beam *beam, const Slice *slice, const Piece *piece) {
    int layout = beam->axes[0] == 0 ? ROWS_ALONG_X : ROWS_ALONG_Z;
    int row_stride = beam->axes[1] == 1 ? 16 : 1, slice_stride = 17 - row_stride;
    int before = beam->forwards ? slice->index - (slice->index > 0) : slice->index + (slice->index < 15);
    const uint16_t *open = piece->masks->open[layout];
    _Atomic uint16_t *seen = piece->masks->seen[layout] + slice->index * slice_stride;
    uint64_t columns = bits_of(rays_through(beam, &slice->through, 0, piece->corner[0], piece->corner[0] + 16));
    Range rows = units_under(beam, &slice->through, 1, slice->rows, piece->corner[1], 1, 16);
    // One row is mostly like the last, which saves projecting it.
    uint64_t rays = 0, admitted = 0;
    uint16_t reached = 0, way = 0;
    for (int row = rows.first; row < rows.end; row++) {
        float low = piece->corner[1] + (float)row;
        uint64_t row_rays = columns & going_in(beam, rays_through(beam, &slice->through, 1, low, low + 1));
        if (row_rays != rays)
            reached = cells_reached(beam, slice, piece, rays = row_rays);
        if (reached & ~seen[row * row_stride])
            seen[row * row_stride] |= reached;
        const uint16_t *cells = open + row * row_stride;
        uint16_t row_way = reached & cells[slice->index * slice_stride] & cells[before * slice_stride];
        if (row_way != way)
            admitted = rays_admitted(beam, slice, piece, way = row_way);
        if (way)
            let_pass(beam, rays_through(beam, &slice->entry, 1, low, low + 1), admitted);
    }
}

static Range rows_going(const Beam *beam) {
    Range rows = {0, RAYS};
    while (rows.first < rows.end && !beam->going[rows.first])
        rows.first++;
    while (rows.first < rows.end && !beam->going[rows.end - 1])
        rows.end--;
    return rows;
}

static void cross_slice(Beam *beam, int index, float distance) {
    Slice slice = {stretch_between(distance, distance + 1), stretch_between(distance, distance), index,
                   rows_going(beam)};
    array_each (piece, beam->pieces) {
        if (piece->masks)
            cross_blocks(beam, &slice, piece);
        else
            let_pass(beam, rays_through(beam, &slice.entry, 1, piece->corner[1], piece->corner[1] + 16),
                     rays_admitted(beam, &slice, piece, 0xFFFF));
    }
    uint64_t exempt = distance > NEAREST ? 0 : UINT64_MAX;
    for (int row = 0; row < RAYS; row++) {
        beam->going[row] &= beam->passed[row] | exempt;
        beam->passed[row] = 0;
    }
}

// Returns whether the section has blocks.
static bool visit(Beam *beam, const int place[3], Piece piece) {
    const GridColumn *column = grid_column(beam->grid, place[0], place[2]);
    GridSection *section = column ? column_section(column, place[1]) : NULL;
    bool has_blocks = section && section->has_blocks;
    if (has_blocks) {
        section->sight_stamp = beam->sight->clock;
        piece.masks = section->masks;
    }
    if (!has_blocks || piece.masks)
        arrput(beam->pieces, piece);
    return has_blocks;
}

// Lists the sections of one layer that rays get to. Returns whether any has blocks.
static bool gather_pieces(Beam *beam, const double eye[3], int layer, Stretch stretch) {
    enum { SPAN = 256 }; // sections around the eye
    Range rows = rows_going(beam), sections[2];
    int origin[2], place[3];
    float lowest[2];
    for (int i = 0; i < 2; i++) {
        origin[i] = (int)floor(eye[beam->axes[i]] / 16) - SPAN;
        lowest[i] = (float)(origin[i] * 16.0 - eye[beam->axes[i]]);
        sections[i] = units_under(beam, &stretch, i, i ? rows : (Range){0, RAYS}, lowest[i], 1.0f / 16, 2 * SPAN);
    }
    array_clear(beam->pieces);
    bool any = false;
    place[beam->axes[2]] = layer;
    for (int v = sections[1].first; v < sections[1].end; v++) {
        Piece piece = {.corner[1] = (float)((origin[1] + v) * 16.0 - eye[beam->axes[1]])};
        uint64_t rays = going_in(beam, rays_through(beam, &stretch, 1, piece.corner[1], piece.corner[1] + 16));
        for (int u = sections[0].first; u < sections[0].end; u++) {
            piece.corner[0] = (float)((origin[0] + u) * 16.0 - eye[beam->axes[0]]);
            if (!(rays & bits_of(rays_through(beam, &stretch, 0, piece.corner[0], piece.corner[0] + 16))))
                continue;
            place[beam->axes[0]] = origin[0] + u;
            place[beam->axes[1]] = origin[1] + v;
            any |= visit(beam, place, piece);
        }
    }
    return any;
}

static void trace(Beam *beam) {
    Point point = beam->sight->eye;
    double eye[3] = {point.x, point.y, point.z}, along = eye[beam->axes[2]];
    int step = beam->forwards ? 1 : -1, start = (int)floor(along / 16), layers = beam->grid->radius + 2;
    if (beam->axes[2] == 1)
        layers = beam->forwards ? beam->grid->top - start : start - beam->grid->bottom + 1;
    memset(beam->going, 0xFF, sizeof beam->going);
    for (int i = 0; i < layers && going_in(beam, (Range){0, RAYS}); i++) {
        int layer = start + i * step;
        float distance = (float)(beam->forwards ? layer * 16.0 - along : along - (layer + 1) * 16.0);
        if (!gather_pieces(beam, eye, layer, stretch_between(distance, distance + 16)))
            continue;
        for (int slice = distance < 0 ? (int)-distance : 0; slice < 16; slice++)
            cross_slice(beam, beam->forwards ? slice : 15 - slice, distance + (float)slice);
    }
}

static void aim(Beam *beam, int number) {
    Face face = (Face)(number / (BEAMS_ACROSS * BEAMS_ACROSS));
    int axis = face_axis(face), tile[2] = {number % BEAMS_ACROSS, number / BEAMS_ACROSS % BEAMS_ACROSS};
    beam->axes[0] = axis == 0 ? 2 : 0;
    beam->axes[1] = axis == 1 ? 2 : 1;
    beam->axes[2] = axis;
    beam->forwards = face_is_positive(face);
    for (int i = 0; i < 2; i++)
        beam->first_ray[i] = (float)(tile[i] * RAYS - RAYS_PER_SLOPE);
}

static bool in_view(const Beam *beam, const Frustum *view) {
    Box far_end;
    for (int i = 0; i < 2; i++) {
        far_end.min[beam->axes[i]] = beam->first_ray[i];
        far_end.max[beam->axes[i]] = beam->first_ray[i] + RAYS;
    }
    far_end.min[beam->axes[2]] = far_end.max[beam->axes[2]] = beam->forwards ? RAYS_PER_SLOPE : -RAYS_PER_SLOPE;
    return frustum_touches(view, &far_end, 1);
}

typedef struct {
    const Sight *sight;
    const Grid *grid;
    int numbers[BEAM_COUNT];
} Volley;

static void trace_nth(void *context, size_t index) {
    const Volley *volley = context;
    Beam beam = {.sight = volley->sight, .grid = volley->grid};
    aim(&beam, volley->numbers[index]);
    trace(&beam);
    arrfree(beam.pieces);
}

static void forget(const Grid *grid) {
    for (int i = 0; i < grid->side * grid->side; i++)
        array_each (section, grid->columns[i].sections) {
            if (!section->sight_stamp)
                continue;
            section->sight_stamp = 0;
            if (section->masks)
                memset(section->masks->seen, 0, sizeof section->masks->seen);
        }
}

void sight_update(Sight *sight, const Grid *grid, Jobs *jobs, Point eye, const Frustum *view) {
    if (eye.x != sight->eye.x || eye.y != sight->eye.y || eye.z != sight->eye.z ||
        grid->version != sight->grid_version) {
        *sight = (Sight){.eye = eye, .grid_version = grid->version, .clock = sight->clock};
        forget(grid);
    }
    sight->clock++;
    Volley volley = {.sight = sight, .grid = grid};
    size_t count = 0;
    Beam beam;
    for (int number = 0; number < BEAM_COUNT; number++) {
        aim(&beam, number);
        if (!sight->traced[number] && in_view(&beam, view)) {
            sight->traced[number] = true;
            volley.numbers[count++] = number;
        }
    }
    jobs_for(jobs, count, trace_nth, &volley);
}
