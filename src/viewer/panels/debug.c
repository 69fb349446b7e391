// F3: frame time, the player's place, the light there and the block looked at.
#include "viewer/panels/panels.h"

#include "pack/ids.h"

#include <math.h>

enum { CARD_WIDTH = 196, GRAPH_HEIGHT = 20, AVERAGED_FRAMES = 20, SIGHT = 64 };

// Counts back from the newest.
static float past_frame_ms(const Viewer *viewer, size_t age) {
    return age < viewer->frames ? viewer->frame_ms[(viewer->frames - 1 - age) % FRAME_HISTORY] : 0;
}

static void show_frame_times(Viewer *viewer) {
    Ui *ui = &viewer->ui;
    float sum = 0, longest = 1000.0f / 30;
    for (size_t age = 0; age < FRAME_HISTORY; age++) {
        sum += age < AVERAGED_FRAMES ? past_frame_ms(viewer, age) : 0;
        longest = fmaxf(longest, past_frame_ms(viewer, age));
    }
    double mean = fmax(sum / fmin((double)viewer->frames, AVERAGED_FRAMES), 0.01);
    ui_pair(ui, "Frame", ui_format(ui, "%.1f ms, %.0f fps", mean, 1000 / mean));
    Rect graph = ui_cell(ui, GRAPH_HEIGHT);
    sketch_fill(ui->sketch, graph, COLOR_CARD);
    for (int age = 0; age < FRAME_HISTORY; age++) {
        float ms = past_frame_ms(viewer, age);
        int height = (int)ceilf(GRAPH_HEIGHT * ms / longest),
            right = graph.width * (FRAME_HISTORY - age) / FRAME_HISTORY;
        int left = graph.width * (FRAME_HISTORY - age - 1) / FRAME_HISTORY;
        sketch_fill(ui->sketch, (Rect){graph.x + left, graph.y + GRAPH_HEIGHT - height, right - left, height},
                    ms < 18   ? COLOR_GOOD
                    : ms < 35 ? COLOR_CHANGED
                              : COLOR_BAD);
    }
}

static const char *light_text(Ui *ui, WorldSample sample) {
    return ui_format(ui, "sky %d, block %d", sample.sky_light, sample.block_light);
}

static void show_place(Viewer *viewer) {
    Ui *ui = &viewer->ui;
    Pose pose = viewer->moment.pose;
    WorldSample here = world_sample(viewer_parts(viewer)->world, cell_at(pose.eye));
    ui_pair(ui, "Eye", ui_format(ui, "%.2f, %.2f, %.2f", pose.eye.x, pose.eye.y, pose.eye.z));
    ui_pair(ui, "Look", ui_format(ui, "%.1f, %.1f (%s)", pose.yaw, pose.pitch, block_side_name(face_ahead(pose.yaw))));
    ui_pair(ui, "Moving", viewer->player.flying ? "in flight" : "on foot");
    ui_pair(ui, "Biome", biome_facts(here.biome)->name);
    ui_pair(ui, "Light", light_text(ui, here));
    ui_pair(
        ui, "Time",
        ui_format(ui, "%s, tick %.0f", clock_time_text(viewer->moment.ticks, &ui->arena), floor(viewer->moment.ticks)));
}

static void show_target(Viewer *viewer, Hit hit) {
    Ui *ui = &viewer->ui;
    const StageParts *parts = viewer_parts(viewer);
    BlockState state = world_sample(parts->world, hit.cell).state;
    ui_heading(ui, block_short_name(parts->blocks, state));
    ui_pair(ui, "At", ui_format(ui, "%d, %d, %d", hit.cell.x, hit.cell.y, hit.cell.z));
    ui_pair(ui, "The pack's id", ui_format(ui, "%d", ids_block(parts->plan->ids, parts->blocks, state)));
    ui_pair(ui, "Light on this face", light_text(ui, world_sample(parts->world, cell_step(hit.cell, hit.face))));
    BlockProperty properties[BLOCK_PROPERTY_LIMIT];
    for (int i = 0, count = blocks_properties(parts->blocks, state, properties); i < count; i++)
        ui_pair(ui, properties[i].name, properties[i].value);
}

void panel_debug(Viewer *viewer, int top) {
    Ui *ui = &viewer->ui;
    top += UI_MARGIN;
    ui_card_begin(ui, (Rect){ui->width - CARD_WIDTH - UI_MARGIN, top, CARD_WIDTH, ui->height - top}, COLOR_SHADE, NULL);
    show_frame_times(viewer);
    TerrainStats stats = terrain_stats(viewer_parts(viewer)->terrain);
    ui_pair(ui, "Driver", gl_context_caps(viewer->context)->renderer);
    ui_pair(ui, "Size", ui_format(ui, "%d × %d", viewer->moment.width, viewer->moment.height));
    ui_pair(ui, "Quads",
            ui_format(ui, "%zu, shadow %zu", stats.quads_drawn[TERRAIN_CAMERA], stats.quads_drawn[TERRAIN_SHADOW]));
    show_place(viewer);
    Hit hit;
    if (viewer_aim(viewer, SIGHT, &hit))
        show_target(viewer, hit);
    ui_card_end(ui);
}
