#include "worldgen/canvas.h"

#include "worldgen/noise.h"

void canvas_fill(Canvas *canvas, int bottom, int top, Material material) {
    BlockState state = canvas->materials->states[material];
    for (int y = bottom; y < top; y++)
        for (int z = 0; z < 16; z++)
            for (int x = 0; x < 16; x++)
                canvas->cells[y][z][x] = state;
    canvas->top = top > canvas->top ? top : canvas->top;
}

void canvas_plant(Canvas *canvas, Cell cell, Material plant, Material medium) {
    BlockState upper = canvas->materials->upper_halves[plant];
    if (plant == MAT_AIR || !canvas_has(canvas, cell.x, cell.y, cell.z, medium) ||
        (upper && !canvas_has(canvas, cell.x, cell.y + 1, cell.z, medium)))
        return;
    canvas_stack(canvas, cell.x, cell.z, cell.y, cell.y + (upper ? 2 : 1), plant);
    if (upper)
        canvas->cells[cell.y + 1][cell.z][cell.x] = upper;
}

void canvas_vein(Canvas *canvas, Cell centre, Material ore, Material rock, uint64_t *seed) {
    for (int corner = 0; corner < 8; corner++) {
        Cell cell = {centre.x ^ (corner & 1), centre.y + (corner >> 2), centre.z ^ (corner >> 1 & 1)};
        if (roll(seed) < 0.75F && canvas_has(canvas, cell.x, cell.y, cell.z, rock))
            canvas_put(canvas, cell.x, cell.y, cell.z, ore);
    }
}

static void stamp_row(const StateFacts *facts, BlockState *to, const BlockState *from, int length, bool gentle) {
    for (int x = 0; x < length; x++)
        if (from[x] != BLUEPRINT_KEEP &&
            (!gentle || to[x] == STATE_AIR || (facts[from[x]].opaque_cube && !facts[to[x]].opaque_cube)))
            to[x] = from[x];
}

typedef struct {
    int first, end;
} Span;

// The part of a blueprint's side that falls on a canvas's side.
static Span clip(int start, int size, int limit) {
    return (Span){start < 0 ? 0 : start, start + size > limit ? limit : start + size};
}

void canvas_stamp(Canvas *canvas, const Blueprint *blueprint, Cell anchor, bool gentle) {
    Cell origin = {anchor.x - canvas->west, anchor.y, anchor.z - canvas->north};
    Span xs = clip(origin.x + blueprint->low.x, blueprint->size.x, 16);
    Span ys = clip(origin.y + blueprint->low.y, blueprint->size.y, CANVAS_HEIGHT);
    Span zs = clip(origin.z + blueprint->low.z, blueprint->size.z, 16);
    if (xs.first >= xs.end || zs.first >= zs.end)
        return;
    for (int y = ys.first; y < ys.end; y++) {
        const BlockState *row =
            blueprint_cell(blueprint, (Cell){xs.first - origin.x, y - origin.y, zs.first - origin.z});
        for (int z = zs.first; z < zs.end; z++)
            stamp_row(canvas->facts, &canvas->cells[y][z][xs.first], row + (z - zs.first) * blueprint->size.x,
                      xs.end - xs.first, gentle);
    }
    canvas->top = ys.end > canvas->top ? ys.end : canvas->top;
}

void canvas_write(const Canvas *canvas, Chunk *chunk) {
    for (int y = 0; y < canvas->top; y += 16)
        chunk_set_blocks(chunk, y / 16, (const BlockState *)&canvas->cells[y]);
}
