#include "mesh/grid.h"

#include <stdlib.h>

static GridColumn *slot_of(const Grid *grid, int x, int z) {
    unsigned mask = grid->side - 1;
    return &grid->columns[(z & mask) * grid->side + (x & mask)];
}

GridColumn *grid_column(const Grid *grid, int x, int z) {
    GridColumn *column = grid->columns ? slot_of(grid, x, z) : NULL;
    return column && column->in_range && column->x == x && column->z == z ? column : NULL;
}

void grid_set_mesh(Grid *grid, GridSection *section, uint64_t revision, StoredMesh *mesh) {
    if (section->mesh)
        arrput(grid->dropped, section->mesh);
    section->mesh = mesh;
    section->revision = revision;
}

void grid_outdate(Grid *grid) {
    for (int i = 0; i < grid->side * grid->side; i++) {
        grid->columns[i].surveyed = 0;
        array_each (section, grid->columns[i].sections)
            section->revision = 0;
    }
}

void grid_free_survey(GridSection *sections) {
    array_each (section, sections)
        free(section->masks);
    arrfree(sections);
}

static void drop_sections(Grid *grid, GridColumn *column) {
    array_each (section, column->sections)
        grid_set_mesh(grid, section, 0, NULL);
    grid_free_survey(column->sections);
    grid->version++;
}

static void drop_column(Grid *grid, GridColumn *column) {
    drop_sections(grid, column);
    *column = (GridColumn){0};
}

void grid_set_survey(Grid *grid, GridColumn *column, ChunkStatus status, GridSection *sections) {
    for (int i = 0; i < arrlen(sections); i++) {
        GridSection *old = column_section(column, status.min_section + i);
        if (old && sections[i].has_blocks) {
            grid_set_mesh(grid, &sections[i], old->revision, old->mesh);
            old->mesh = NULL;
        }
    }
    drop_sections(grid, column);
    column->sections = sections;
    column->lowest = status.min_section;
    column->surveyed = status.revision;
    grid->bottom = status.min_section < grid->bottom ? status.min_section : grid->bottom;
    grid->top = status.max_section >= grid->top ? status.max_section + 1 : grid->top;
}

void grid_clear(Grid *grid) {
    for (int i = 0; grid->columns && i < grid->side * grid->side; i++)
        drop_column(grid, &grid->columns[i]);
    Grid old = *grid;
    *grid = (Grid){.version = old.version, .dropped = old.dropped};
    free(old.columns);
    arrfree(old.by_distance);
}

void grid_free(Grid *grid) {
    grid_clear(grid);
    arrfree(grid->dropped);
}

static void resize(Grid *grid, int radius) {
    grid_clear(grid);
    grid->radius = radius;
    for (grid->side = 1; grid->side <= 2 * radius;)
        grid->side *= 2;
    grid->columns = MEM_ARRAY(GridColumn, grid->side * grid->side);
    grid->by_distance = disc_by_distance(radius, 0);
}

static void recentre(Grid *grid, int centre_x, int centre_z) {
    array_each (offset, grid->by_distance) {
        GridColumn *column = grid_column(grid, grid->centre_x + offset->x, grid->centre_z + offset->z);
        if (column && !world_in_range(column->x - centre_x, column->z - centre_z, grid->radius))
            drop_column(grid, column);
    }
    grid->centre_x = centre_x;
    grid->centre_z = centre_z;
    array_each (offset, grid->by_distance) {
        int x = centre_x + offset->x, z = centre_z + offset->z;
        if (!grid_column(grid, x, z))
            *slot_of(grid, x, z) = (GridColumn){.x = x, .z = z, .in_range = true};
    }
    grid->version++;
    grid->world_revision = 0;
}

void grid_move(Grid *grid, int centre_x, int centre_z, int radius) {
    bool resized = !grid->columns || radius != grid->radius;
    if (resized)
        resize(grid, radius);
    if (resized || centre_x != grid->centre_x || centre_z != grid->centre_z)
        recentre(grid, centre_x, centre_z);
}

bool grid_read_world(Grid *grid, const World *world) {
    uint64_t revision = world_revision(world), edits = world_edit_count(world);
    if (revision == grid->world_revision)
        return false;
    bool edited = edits != grid->world_edits;
    grid->world_revision = revision;
    grid->world_edits = edits;
    array_each (offset, grid->by_distance) {
        GridColumn *column = slot_of(grid, grid->centre_x + offset->x, grid->centre_z + offset->z);
        if (edited || !column->status.revision)
            column->status = world_chunk_status(world, column->x, column->z);
    }
    return edited;
}
