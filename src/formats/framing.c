#include "formats/framing.h"

#include "base/array.h"

#include <math.h>

static const double PITCH = 27 * M_PI / 180;
// Tangents of half the view's angles, less a margin.
static const double HALF_HEIGHT = 0.62, HALF_WIDTH = 0.9;
static const double BLOCK_RADIUS = 0.87, FOG_START = 0.85;

static Point centre_of(Cell cell) {
    return (Point){cell.x + 0.5, cell.y + 0.5, cell.z + 0.5};
}

// x to the right of the picture, y up it, and z towards the eye.
static Point to_view(Point point) {
    double towards = (point.x + point.z) * M_SQRT1_2;
    return (Point){(point.x - point.z) * M_SQRT1_2, point.y * cos(PITCH) - towards * sin(PITCH),
                   point.y * sin(PITCH) + towards * cos(PITCH)};
}

static Point from_view(Point view) {
    double towards = view.z * cos(PITCH) - view.y * sin(PITCH);
    return (Point){(towards + view.x) * M_SQRT1_2, view.y * cos(PITCH) + view.z * sin(PITCH),
                   (towards - view.x) * M_SQRT1_2};
}

// Pushes each side of the view's pyramid in until it touches a block. The eye is where the sides meet.
static Point tightest_eye(const Cell *cells) {
    double right = -INFINITY, left = INFINITY, top = -INFINITY, bottom = INFINITY;
    array_each (cell, cells) {
        Point view = to_view(centre_of(*cell));
        right = fmax(right, view.x + BLOCK_RADIUS + view.z * HALF_WIDTH);
        left = fmin(left, view.x - BLOCK_RADIUS - view.z * HALF_WIDTH);
        top = fmax(top, view.y + BLOCK_RADIUS + view.z * HALF_HEIGHT);
        bottom = fmin(bottom, view.y - BLOCK_RADIUS - view.z * HALF_HEIGHT);
    }
    double depth = fmax((right - left) / (2 * HALF_WIDTH), (top - bottom) / (2 * HALF_HEIGHT));
    return from_view((Point){(right + left) / 2, (top + bottom) / 2, depth + BLOCK_RADIUS});
}

Pose framing_pose(const Cell *cells, double reach) {
    Point low = centre_of(cells[0]), high = low, eye = tightest_eye(cells);
    array_each (cell, cells) {
        Point point = centre_of(*cell);
        low = (Point){fmin(low.x, point.x), fmin(low.y, point.y), fmin(low.z, point.z)};
        high = (Point){fmax(high.x, point.x), fmax(high.y, point.y), fmax(high.z, point.z)};
    }
    Point middle = {(low.x + high.x) / 2, (low.y + high.y) / 2, (low.z + high.z) / 2};
    if (hypot(eye.x - middle.x, eye.z - middle.z) <= reach)
        return (Pose){eye, 135, (float)(PITCH * 180 / M_PI)};
    // Too large to see whole: look at its middle, and keep out of it.
    eye = (Point){middle.x + reach * M_SQRT1_2, middle.y + reach * tan(PITCH), middle.z + reach * M_SQRT1_2};
    if (eye.x < high.x + 2 && eye.z < high.z + 2)
        eye.y = fmax(eye.y, high.y + 4);
    return (Pose){eye, 135, (float)(atan2(eye.y - middle.y, reach) * 180 / M_PI)};
}

int framing_distance(const Cell *cells, Point eye) {
    double furthest = 0;
    array_each (cell, cells)
        furthest = fmax(furthest, fmax(hypot(cell->x - eye.x, cell->z - eye.z), fabs(cell->y - eye.y)));
    return (int)ceil(furthest / FOG_START / 16);
}
