// The block picker and the hotbar, with icons drawn from the blocks' own models.
#include "viewer/panels/panels.h"

#include "base/array.h"
#include "gl/texture.h"
#include "viewer/actions.h"

#include <math.h>
#include <stdlib.h>

enum { SLOT_SIDE = 24, BAR_WIDTH = HOTBAR_SLOTS * (SLOT_SIDE + UI_GAP) - UI_GAP + 2 * UI_PADDING };

static const char palette[] =
    "torch soul_torch lantern glowstone sea_lantern redstone_lamp[lit=true] magma_block lava water "
    "stone cobblestone stone_bricks bricks deepslate obsidian sand gravel grass_block "
    "oak_log oak_planks oak_stairs oak_slab oak_fence bookshelf oak_leaves short_grass poppy "
    "glass red_stained_glass yellow_stained_glass lime_stained_glass blue_stained_glass ice snow_block white_wool "
    "black_wool iron_block gold_block copper_block diamond_block emerald_block diamond_ore quartz_block netherrack "
    "end_stone";

typedef struct {
    SketchQuad quad;
    float nearness;
} IconFace;

static int compare_nearness(const void *a, const void *b) {
    float difference = ((const IconFace *)a)->nearness - ((const IconFace *)b)->nearness;
    return (difference > 0) - (difference < 0);
}

static Color shaded(uint32_t rgb, float shade) {
    Color color = 0xff;
    for (int shift = 0; shift < 24; shift += 8)
        color |= (Color)((float)(rgb >> shift & 0xff) * shade) << (shift + 8);
    return color;
}

// Seen from above the south-east corner, a little off the diagonal so that crossed plants keep some width.
static void add_face(IconFace **faces, const Quad *quad, Rect rect, uint32_t tint, GLuint atlas) {
    static const float shades[FACE_COUNT] = {0.5f, 1, 0.8f, 0.8f, 0.62f, 0.62f};
    IconFace face = {.quad = {.color = shaded(quad->tinted ? tint : 0xffffff, quad->shaded ? shades[quad->face] : 1),
                              .texture = atlas},
                     .nearness = (float)arrlen(*faces) * 1e-4f};
    float size = (float)rect.height * 0.54f, (*corners)[2] = face.quad.position;
    for (int i = 0; i < 4; i++) {
        float x = quad->position[i][0] - 0.5f, y = quad->position[i][1] - 0.5f, z = quad->position[i][2] - 0.5f;
        float towards = 0.64f * x + 0.77f * z;
        corners[i][0] = (float)rect.x + (float)rect.width / 2 + size * (0.77f * x - 0.64f * z);
        corners[i][1] = (float)rect.y + (float)rect.height / 2 + size * (0.5f * towards - 0.87f * y);
        face.nearness += 0.87f * towards + 0.5f * y;
    }
    memcpy(face.quad.uv, quad->uv, sizeof quad->uv);
    float turn = (corners[2][0] - corners[0][0]) * (corners[3][1] - corners[1][1]) -
                 (corners[2][1] - corners[0][1]) * (corners[3][0] - corners[1][0]);
    if (turn < 0)
        arrput(*faces, face);
}

// A fluid has no model, so its icon is its surface.
static Quad fluid_quad(const Resources *resources, Fluid fluid) {
    Sprite sprite = resources_sprite(resources, fluid == FLUID_WATER ? "block/water_still" : "block/lava_still");
    return (Quad){
        .position = {{0, 0.5f, 0}, {0, 0.5f, 1}, {1, 0.5f, 1}, {1, 0.5f, 0}},
        .uv = {{sprite.u0, sprite.v0}, {sprite.u0, sprite.v1}, {sprite.u1, sprite.v1}, {sprite.u1, sprite.v0}},
        .tinted = fluid == FLUID_WATER,
    };
}

// A torch would be a speck at the scale of a whole block.
static void enlarge(IconFace *faces, Rect rect) {
    float top = INFINITY, bottom = -INFINITY, reach = 1;
    float middle[2] = {(float)rect.x + (float)rect.width / 2, (float)rect.y + (float)rect.height / 2};
    array_each (face, faces) {
        for (int i = 0; i < 4; i++) {
            top = fminf(top, face->quad.position[i][1]);
            bottom = fmaxf(bottom, face->quad.position[i][1]);
            reach = fmaxf(reach, 2 * fabsf(face->quad.position[i][0] - middle[0]));
        }
    }
    float zoom = fmaxf(1, 0.75f * (float)rect.height / fmaxf(reach, bottom - top));
    array_each (face, faces) {
        for (int i = 0; i < 4; i++) {
            float *corner = face->quad.position[i];
            corner[0] = middle[0] + (corner[0] - middle[0]) * zoom;
            corner[1] = middle[1] + (corner[1] - (top + bottom) / 2) * zoom;
        }
    }
}

static void draw_icon(Viewer *viewer, Rect rect, BlockState state) {
    Resources *resources = viewer_parts(viewer)->resources;
    if (!viewer->icon_atlas)
        viewer->icon_atlas = gl_texture_from_image(&resources_atlas(resources, MAP_COLOR)->levels[0], false, false);
    const StateFacts *facts = &blocks_facts(viewer_parts(viewer)->blocks)[state];
    const StateModel *look = resources_model(resources, state);
    uint32_t tint = resources_tint(resources, facts, BIOME_PLAINS);
    IconFace *faces = NULL;
    for (int part = 0; part < look->part_count; part++) {
        const Model *model = &look->parts[part].models[0];
        for (int i = 0; i < model->quad_count; i++)
            add_face(&faces, &model->quads[i], rect, tint, viewer->icon_atlas);
    }
    if (look->part_count == 0 && facts->fluid != FLUID_NONE) {
        Quad surface = fluid_quad(resources, facts->fluid);
        add_face(&faces, &surface, rect, tint, viewer->icon_atlas);
    }
    enlarge(faces, rect);
    if (faces)
        qsort(faces, arrlenu(faces), sizeof *faces, compare_nearness);
    array_each (face, faces)
        sketch_quad(viewer->ui.sketch, &face->quad);
    arrfree(faces);
}

static void draw_slot(Viewer *viewer, Rect rect, BlockState state, bool hot, bool chosen) {
    sketch_fill(viewer->ui.sketch, rect, chosen ? COLOR_ACCENT : hot ? COLOR_FAINT : COLOR_CONTROL);
    sketch_fill(viewer->ui.sketch, (Rect){rect.x + 1, rect.y + 1, rect.width - 2, rect.height - 2},
                hot || chosen ? COLOR_HOT : COLOR_CONTROL);
    draw_icon(viewer, rect, state);
}

static bool slot_button(Viewer *viewer, BlockState state, bool chosen) {
    Widget widget = ui_widget(&viewer->ui, SLOT_SIDE, block_short_name(viewer_parts(viewer)->blocks, state));
    draw_slot(viewer, widget.rect, state, widget.hot, chosen);
    return widget.pressed;
}

void panel_blocks(Viewer *viewer) {
    Ui *ui = &viewer->ui;
    Hotbar *hotbar = &viewer->hotbar;
    panel_begin(viewer, BAR_WIDTH);
    ui_columns(ui, HOTBAR_SLOTS);
    for (Str rest = str_from(palette), name; str_next_word(&rest, &name);) {
        BlockState state = blocks_parse(viewer_parts(viewer)->blocks, name);
        if (slot_button(viewer, state, false)) {
            hotbar->slots[hotbar->chosen] = state;
            action_choose_slot(viewer, hotbar->chosen);
        }
    }
    ui_heading(ui, "Hotbar");
    ui_columns(ui, HOTBAR_SLOTS);
    for (int slot = 0; slot < HOTBAR_SLOTS; slot++)
        if (slot_button(viewer, hotbar->slots[slot], slot == hotbar->chosen))
            action_choose_slot(viewer, slot);
    ui_paragraph(ui, COLOR_FAINT, "Edits stay in memory and never touch a save.");
}

void panel_hotbar(Viewer *viewer) {
    Ui *ui = &viewer->ui;
    const Hotbar *hotbar = &viewer->hotbar;
    int height = SLOT_SIDE + 2 * UI_PADDING, top = ui->height - height - UI_MARGIN;
    ui_plate(ui, ui->width / 2, top - UI_ROW - UI_GAP, ALIGN_CENTER, COLOR_TEXT,
             block_short_name(viewer_parts(viewer)->blocks, hotbar->slots[hotbar->chosen]));
    ui_card_begin(ui, (Rect){(ui->width - BAR_WIDTH) / 2, top, BAR_WIDTH, height}, COLOR_SHADE, NULL);
    ui_columns(ui, HOTBAR_SLOTS);
    for (int slot = 0; slot < HOTBAR_SLOTS; slot++)
        draw_slot(viewer, ui_cell(ui, SLOT_SIDE), hotbar->slots[slot], false, slot == hotbar->chosen);
    ui_card_end(ui);
}
