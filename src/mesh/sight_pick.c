// From the cells that are seen to the quads that are.
#include "mesh/sight.h"

// A cell of another section may well be seen, and so may any in a section of nothing but walls.
static inline bool is_seen(const SightMasks *masks, int x, int y, int z) {
    return !masks || (x | y | z) & ~15 ||
           (masks->seen[ROWS_ALONG_X][y * 16 + z] >> x | masks->seen[ROWS_ALONG_Z][y * 16 + x] >> z) & 1;
}

static bool is_seen_around(const SightMasks *masks, const int8_t cell[3]) {
    for (int i = 0; i < 27; i++)
        if (is_seen(masks, cell[0] + i % 3 - 1, cell[1] + i / 9 - 1, cell[2] + i / 3 % 3 - 1))
            return true;
    return false;
}

// A quad in the side of its cell is looked at through the next cell.
static bool shows_front(const SightMasks *masks, const QuadSpot *spot, const float eye[3]) {
    if (spot->facing == FACE_NONE || spot->strays)
        return true;
    int axis = face_axis(spot->facing), sign = face_is_positive(spot->facing) ? 1 : -1;
    float plane = (float)spot->cell[axis] + 0.5f + (float)(spot->centre[axis] - sign) / SPOT_STEPS;
    if ((eye[axis] - plane) * (float)sign < 0)
        return false;
    Cell next = cell_step((Cell){spot->cell[0], spot->cell[1], spot->cell[2]}, spot->facing);
    return spot->centre[axis] * sign < SPOT_STEPS / 2 || is_seen(masks, next.x, next.y, next.z);
}

uint32_t sight_pick(const Sight *sight, const GridSection *section, Cell place, const QuadSpot *spots, uint32_t count,
                    bool back_faces, uint32_t *picked) {
    const SightMasks *masks = section->masks;
    float eye[3] = {(float)(sight->eye.x - place.x * 16), (float)(sight->eye.y - place.y * 16),
                    (float)(sight->eye.z - place.z * 16)};
    uint32_t found = 0;
    for (uint32_t i = 0; i < count; i++) {
        const int8_t *cell = spots[i].cell;
        bool seen = is_seen(masks, cell[0], cell[1], cell[2]) || (spots[i].strays && is_seen_around(masks, cell));
        picked[found] = i;
        found += seen && (back_faces || shows_front(masks, &spots[i], eye));
    }
    return found;
}
