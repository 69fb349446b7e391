#include "mesh/builder.h"

#include "base/os.h"
#include "mesh/mesher.h"

#include <math.h>
#include <stdlib.h>

// Bounds the memory that finished meshes wait in. Surveys are small, and have a larger share.
enum { MESH_TASK_LIMIT = 48, TASK_LIMIT = 512, URGENT_TASKS_PER_THREAD = 4 };

typedef struct {
    int y;
    Mesh mesh;
    double seconds; // of processor time
} MeshedSection;

// A survey of one column if `meshes` is NULL, else the meshing of some of its sections.
typedef struct {
    const Builder *builder;
    int x, z;
    ChunkStatus status;
    GridSection *survey;   // stb_ds array
    MeshedSection *meshes; // stb_ds array
    int applied;           // how many of them are in the grid
    bool urgent;
    JobGroup alone; // an urgent task is waited for by itself
    atomic_bool done;
} Task;

struct Builder {
    BuilderParams params;
    Shapes *shapes;
    Task **asked, **running; // stb_ds arrays
    JobGroup group;
    atomic_bool abandoning;
    double seconds;
    size_t mesh_count;
};

static GridSection survey_section(const Task *task, int y) {
    const Builder *builder = task->builder;
    Cell section = {task->x, y, task->z};
    SectionFill fill = world_section_fill(builder->params.world, section);
    if (fill == SECTION_EMPTY)
        return (GridSection){.links = LINKS_OPEN};
    if (fill == SECTION_OPAQUE)
        return (GridSection){.has_blocks = true};
    uint8_t kinds[SECTION_CELLS];
    cells_read_outline(kinds, builder->params.world, builder->shapes, section);
    SightMasks *masks = builder->params.for_sight ? sight_masks_create(kinds) : NULL;
    return (GridSection){.links = links_find(kinds), .has_blocks = true, .masks = masks};
}

static void mesh_one(const Task *task, MeshedSection *section) {
    double start = os_thread_seconds();
    Cells cells;
    Cell place = {task->x, section->y, task->z};
    cells_read(&cells, task->builder->params.world, task->builder->shapes, place);
    section->mesh = mesh_section(task->builder->shapes, &cells, place);
    section->seconds = section->mesh.quads ? os_thread_seconds() - start - cells.baking_seconds : 0;
}

static void run_task(void *context) {
    Task *task = context;
    if (!task->builder->abandoning) {
        array_each (section, task->meshes)
            mesh_one(task, section);
        for (int y = task->status.min_section; !task->meshes && y <= task->status.max_section; y++)
            arrput(task->survey, survey_section(task, y));
    }
    task->done = true;
}

static void task_destroy(Task *task) {
    array_each (section, task->meshes)
        mesh_free(&section->mesh);
    arrfree(task->meshes);
    grid_free_survey(task->survey);
    free(task);
}

// Returns whether there was time for them all. A column of forest can take milliseconds to store.
static bool apply_meshes(Builder *builder, Grid *grid, GridColumn *column, Task *task, double deadline) {
    for (; task->applied < arrlen(task->meshes) && os_seconds() < deadline; task->applied++) {
        MeshedSection *meshed = &task->meshes[task->applied];
        GridSection *section = column_section(column, meshed->y);
        if (!section)
            continue;
        StoredMesh *stored = meshed->mesh.quads ? builder->params.store(builder->params.context, &meshed->mesh) : NULL;
        grid_set_mesh(grid, section, task->status.revision, stored);
        builder->mesh_count += stored != NULL;
        builder->seconds += meshed->seconds;
    }
    return task->applied == arrlen(task->meshes);
}

// Work on a chunk that has changed or gone since is thrown away, and will be asked for again.
// False if the deadline leaves some for later.
static bool retire(Builder *builder, Grid *grid, Task *task, double deadline) {
    GridColumn *column = grid_column(grid, task->x, task->z);
    bool wanted = column && !builder->abandoning;
    if (wanted) {
        column->status = world_chunk_status(builder->params.world, task->x, task->z);
        wanted = column->status.revision == task->status.revision;
    }
    if (wanted && !task->meshes) {
        grid_set_survey(grid, column, task->status, task->survey);
        task->survey = NULL;
    } else if (wanted && !apply_meshes(builder, grid, column, task, deadline)) {
        return false;
    }
    if (column && !task->urgent)
        column->busy = false;
    task_destroy(task);
    return true;
}

static Task *ask(Builder *builder, GridColumn *column, bool urgent, int limit) {
    if (!urgent && (column->busy || arrlen(builder->running) + arrlen(builder->asked) >= limit))
        return NULL;
    Task *task = MEM_NEW(Task);
    *task = (Task){.builder = builder, .x = column->x, .z = column->z, .status = column->status, .urgent = urgent};
    column->busy |= !urgent;
    arrput(builder->asked, task);
    return task;
}

void builder_survey(Builder *builder, GridColumn *column, bool urgent) {
    ask(builder, column, urgent, TASK_LIMIT);
}

void builder_mesh(Builder *builder, GridColumn *column, int y, bool urgent) {
    Task *task = arrlen(builder->asked) ? arrlast(builder->asked) : NULL;
    if (!task || !task->meshes || task->x != column->x || task->z != column->z || task->urgent != urgent)
        task = ask(builder, column, urgent, MESH_TASK_LIMIT);
    if (task)
        arrput(task->meshes, ((MeshedSection){.y = y}));
}

// In order, so that where a mesh is stored does not depend on the threads. They work a little ahead while this one
// uploads, and no further, so that the next meshes are made in the memory of the last.
static void run_urgent(Builder *builder, Grid *grid, Task **tasks) {
    Jobs *jobs = builder->params.jobs;
    ptrdiff_t started = 0, ahead = URGENT_TASKS_PER_THREAD * jobs_thread_count(jobs);
    for (ptrdiff_t i = 0; i < arrlen(tasks); i++) {
        for (; started < arrlen(tasks) && started < i + ahead; started++)
            jobs_submit(jobs, &tasks[started]->alone, run_task, tasks[started]);
        jobs_wait(jobs, &tasks[i]->alone);
        retire(builder, grid, tasks[i], INFINITY);
    }
}

void builder_run(Builder *builder, Grid *grid) {
    Task **urgent = NULL;
    array_each (task, builder->asked) {
        if ((*task)->urgent) {
            arrput(urgent, *task);
        } else {
            arrput(builder->running, *task);
            jobs_submit(builder->params.jobs, &builder->group, run_task, *task);
        }
    }
    array_clear(builder->asked);
    run_urgent(builder, grid, urgent);
    arrfree(urgent);
}

void builder_collect(Builder *builder, Grid *grid, double seconds) {
    double deadline = os_seconds() + seconds;
    ptrdiff_t kept = 0;
    array_each (task, builder->running) {
        if (!(*task)->done || os_seconds() >= deadline || !retire(builder, grid, *task, deadline))
            builder->running[kept++] = *task;
    }
    if (builder->running)
        stbds_header(builder->running)->length = kept;
}

void builder_finish(Builder *builder, Grid *grid) {
    jobs_wait(builder->params.jobs, &builder->group);
    array_each (task, builder->running)
        retire(builder, grid, *task, INFINITY);
    array_clear(builder->running);
}

void builder_set_shapes(Builder *builder, Grid *grid, Shapes *shapes) {
    builder->abandoning = true;
    builder_finish(builder, grid);
    builder->abandoning = false;
    shapes_destroy(builder->shapes);
    builder->shapes = shapes;
}

double builder_seconds_per_mesh(const Builder *builder) {
    return builder->mesh_count ? builder->seconds / (double)builder->mesh_count : 0;
}

Builder *builder_create(const BuilderParams *params) {
    Builder *builder = MEM_NEW(Builder);
    builder->params = *params;
    return builder;
}

void builder_destroy(Builder *builder) {
    builder_set_shapes(builder, &(Grid){0}, NULL);
    arrfree(builder->asked);
    arrfree(builder->running);
    free(builder);
}
