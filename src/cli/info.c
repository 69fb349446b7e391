// voxshade info: what a world holds.
#include "cli/command.h"

#include "base/array.h"
#include "formats/census.h"
#include "formats/formats.h"
#include "world/world.h"

#include <inttypes.h>

enum { COMMONEST_SHOWN = 10 };

static void report_kinds(Invocation *call, const BlockKind *kinds) {
    uint64_t total = 0;
    json_t *counts = json_object(), *stand_ins = json_array();
    array_each (kind, kinds) {
        total += kind->count;
        json_object_set_new(counts, kind->name, json_integer((json_int_t)kind->count));
        if (kind->stand_in)
            json_array_append_new(stand_ins, json_from_text(kind->name));
    }
    cli_print(call, "blocks     %" PRIu64 ", of %td kinds\n", total, arrlen(kinds));
    for (ptrdiff_t i = 0; i < arrlen(kinds) && i < COMMONEST_SHOWN; i++)
        cli_print(call, "           %5.1f%% %s\n", 100.0 * (double)kinds[i].count / (double)total, kinds[i].name);
    cli_print(call, "stand-ins  %zu\n", json_array_size(stand_ins));
    array_each (kind, kinds)
        if (kind->stand_in)
            cli_print(call, "           %s (%" PRIu64 ")\n", kind->name, kind->count);
    cli_result(call, "blocks", json_integer((json_int_t)total));
    cli_result(call, "block_counts", counts);
    cli_result(call, "stand_ins", stand_ins);
}

static void report_world(Invocation *call, const ChunkSource *source, const Census *census) {
    uint64_t chunks = census->chunks, left_out = census->chunks_left_out;
    Pose start = source->start;
    cli_print(call, "format     %s\nchunks     %" PRIu64, formats_name(source), chunks);
    if (left_out > 0)
        cli_print(call, ", and %" PRIu64 " unfinished or damaged", left_out);
    cli_print(call, "\n");
    if (chunks > 0)
        cli_print(call, "extent     x %d to %d, z %d to %d\n", census->low[0], census->high[0], census->low[1],
                  census->high[1]);
    cli_print(call, "start      --pos %.1f,%.1f,%.1f --look %.0f,%.0f\n", start.eye.x, start.eye.y, start.eye.z,
              start.yaw, start.pitch);
    cli_result(call, "format", json_string(formats_name(source)));
    cli_result(call, "chunks", json_integer((json_int_t)chunks));
    cli_result(call, "chunks_left_out", json_integer((json_int_t)left_out));
    cli_result(
        call, "start",
        json_pack("{s[fff] s[ff]}", "pos", start.eye.x, start.eye.y, start.eye.z, "look", start.yaw, start.pitch));
}

static json_t *report_sample(Invocation *call, World *world, const Blocks *blocks, Cell cell) {
    world_stream(world, (Point){cell.x, cell.y, cell.z}, 0);
    world_finish(world);
    WorldSample sample = world_sample(world, cell);
    const char *name = blocks_block(blocks, sample.state)->name;
    BlockProperty properties[BLOCK_PROPERTY_LIMIT];
    int count = blocks_properties(blocks, sample.state, properties);
    json_t *object = json_object();
    cli_print(call, "%d,%d,%d = %s", cell.x, cell.y, cell.z, name);
    for (int i = 0; i < count; i++) {
        json_object_set_new(object, properties[i].name, json_from_text(properties[i].value));
        cli_print(call, "%c%s=%s%s", i == 0 ? '[' : ',', properties[i].name, properties[i].value,
                  i == count - 1 ? "]" : "");
    }
    cli_print(call, ", sky light %d, block light %d\n", sample.sky_light, sample.block_light);
    return json_pack("{si si si so so si si ss}", "x", cell.x, "y", cell.y, "z", cell.z, "name", json_from_text(name),
                     "properties", object, "sky_light", sample.sky_light, "block_light", sample.block_light, "biome",
                     biome_facts(sample.biome)->name);
}

static void report(Invocation *call, World *world, const ResourceParams *parts, Resources *resources,
                   const Cell *cells) {
    Census census = census_take(world_source(world), parts->blocks, resources, parts->jobs);
    report_world(call, world_source(world), &census);
    report_kinds(call, census.kinds);
    json_t *samples = json_array();
    array_each (cell, cells)
        json_array_append_new(samples, report_sample(call, world, parts->blocks, *cell));
    cli_result(call, "samples", samples);
    arrfree(census.kinds);
}

static Status inspect(Invocation *call, Blocks *blocks, const Cell *cells) {
    const Settings *settings = &call->settings;
    ChunkSource source;
    if (!formats_open(call->operands[0], settings->dimension, blocks, call->diags, &source))
        return STATUS_BAD_INPUT;
    Jobs *jobs = jobs_create(0);
    World *world =
        world_create(&(WorldParams){.blocks = blocks, .jobs = jobs, .source = source, .relight = settings->relight});
    ResourceParams parts = {.data_folder = call->data_folder,
                            .packs = settings->resources,
                            .pack_count = arrlenu(settings->resources),
                            .blocks = blocks,
                            .jobs = jobs,
                            .diags = call->diags};
    Resources *resources = resources_load(&parts);
    Status status = resources ? STATUS_OK : STATUS_BAD_INPUT;
    if (resources) {
        report(call, world, &parts, resources, cells);
        resources_destroy(resources);
    }
    world_destroy(world);
    jobs_destroy(jobs);
    return status;
}

static bool parse_cell(Str text, Cell *cell) {
    int *axes[] = {&cell->x, &cell->y, &cell->z};
    for (size_t i = 0; i < COUNT_OF(axes); i++) {
        Str field;
        int64_t value;
        if (str_cut(text, ',', &field, &text) != (i < 2) || !str_to_int(field, &value) || value < -WORLD_EDGE ||
            value > WORLD_EDGE)
            return false;
        *axes[i] = (int)value;
    }
    return true;
}

static Status run(Invocation *call) {
    if (arrlen(call->operands) == 0)
        return cli_usage_error(call, "name the WORLD to describe: a save, a region folder or file, or a schematic");
    Cell *cells = NULL;
    Status status = STATUS_OK;
    for (const char **text = cli_flag_values(call, "block"); *text && status == STATUS_OK; text++)
        if (!parse_cell(str_from(*text), arraddnptr(cells, 1)))
            status = cli_usage_error(call, "--block takes X,Y,Z in whole blocks, not '%s'", *text);
    if (status == STATUS_OK) {
        Blocks *blocks = blocks_load(call->data_folder, call->diags);
        status = blocks ? inspect(call, blocks, cells) : STATUS_BAD_INPUT;
        blocks_destroy(blocks);
    }
    arrfree(cells);
    return status;
}

static const Flag flags[] = {
    {"block", "X,Y,Z", .help = "Show the block and its light at this place; repeatable"},
    {0},
};

const Command info_command = {
    .name = "info",
    .summary = "Say what a save or schematic holds",
    .description =
        "Counts the finished chunks and their blocks, and names the blocks that would be drawn as stand-ins.",
    .operands = "WORLD",
    .max_operands = 1,
    .flags = flags,
    .settings = (const char *const[]){"dimension", "relight", "resources", NULL},
    .run = run,
};
