// Cards, cells, focus and scrolling.
#include "viewer/ui/ui.h"

#include <math.h>

enum { SMALLEST_WIDTH = 400, SMALLEST_HEIGHT = 240, TALLEST_HEIGHT = 540, WHEEL_STEP = 2 * (UI_ROW + UI_GAP) };

static int clamp(int value, int low, int high) {
    return value > high ? (high > low ? high : low) : value < low ? low : value;
}

int ui_scale(int width, int height, float content_scale) {
    int wanted = (int)fmaxf(roundf(2 * content_scale), floorf((float)height / TALLEST_HEIGHT));
    return clamp(clamp(wanted, 1, width / SMALLEST_WIDTH), 1, height / SMALLEST_HEIGHT);
}

void ui_begin(Ui *ui, int width, int height, int scale, UiInput input) {
    arena_free(&ui->arena);
    input.x /= scale;
    input.y /= scale;
    *ui = (Ui){
        .sketch = ui->sketch,
        .width = width / scale,
        .height = height / scale,
        .scale = scale,
        .input = input,
        .pointer_moved = input.x != ui->input.x || input.y != ui->input.y,
    };
    sketch_begin(ui->sketch, width, height, scale);
}

void ui_finish(Ui *ui) {
    sketch_finish(ui->sketch);
}

static bool contains(Rect rect, int x, int y) {
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

bool ui_points_at(Ui *ui, Rect rect) {
    bool points = ui->input.pointing && contains(rect, ui->input.x, ui->input.y);
    ui->covers_pointer |= points;
    return points;
}

static Rect card_inside(const Ui *ui) {
    Rect card = ui->card;
    return (Rect){card.x + UI_PADDING, card.y + UI_PADDING, card.width - 2 * UI_PADDING, card.height - 2 * UI_PADDING};
}

static void steer_page(Ui *ui, UiPage *page) {
    int count = page->widget_count;
    if (ui->input.travel && count)
        page->focus =
            page->focus == 0 && ui->input.travel < 0 ? count : (page->focus - 1 + ui->input.travel + count) % count + 1;
    int scroll = page->scroll - (ui->input.wheel + (count ? 0 : -ui->input.travel)) * WHEEL_STEP;
    page->scroll = clamp(scroll, 0, page->content_height - card_inside(ui).height);
}

void ui_card_begin(Ui *ui, Rect limit, Color color, UiPage *page) {
    limit.width = clamp(limit.width, 2 * UI_PADDING, ui->width - UI_MARGIN - limit.x);
    ui->card = limit;
    ui->page = page;
    ui->background = sketch_fill(ui->sketch, limit, color);
    if (page)
        steer_page(ui, page);
    Rect inside = card_inside(ui);
    ui->y = inside.y - (page ? page->scroll : 0);
    ui->row_height = ui->column = ui->widgets = 0;
    ui->columns = 1;
    sketch_clip(ui->sketch, &inside);
}

static void draw_scroll_bar(const Ui *ui, const UiPage *page) {
    Rect inside = card_inside(ui);
    int length = clamp(inside.height * inside.height / page->content_height, 8, inside.height);
    int offset = (inside.height - length) * page->scroll / (page->content_height - inside.height);
    sketch_fill(ui->sketch, (Rect){inside.x + inside.width + 2, inside.y, 2, inside.height}, COLOR_CONTROL);
    sketch_fill(ui->sketch, (Rect){inside.x + inside.width + 2, inside.y + offset, 2, length}, COLOR_FAINT);
}

Rect ui_card_end(Ui *ui) {
    ui_columns(ui, 1);
    sketch_clip(ui->sketch, NULL);
    UiPage *page = ui->page;
    Rect inside = card_inside(ui), card = ui->card;
    int content_height = ui->y - UI_GAP - inside.y + (page ? page->scroll : 0);
    if (page) {
        page->content_height = content_height;
        page->widget_count = ui->widgets;
        page->dragged = ui->input.held ? page->dragged : 0;
        if (content_height > inside.height && inside.height > 0)
            draw_scroll_bar(ui, page);
    }
    card.height = clamp(content_height + 2 * UI_PADDING, 0, card.height);
    sketch_move(ui->sketch, ui->background, card);
    ui_points_at(ui, card);
    ui->page = NULL;
    return card;
}

void ui_columns(Ui *ui, int columns) {
    if (ui->column > 0)
        ui->y += ui->row_height + UI_GAP;
    ui->column = ui->row_height = 0;
    ui->columns = columns > 1 ? columns : 1;
}

Rect ui_cell(Ui *ui, int height) {
    Rect inside = card_inside(ui);
    int span = inside.width + UI_GAP, left = span * ui->column / ui->columns;
    Rect cell = {inside.x + left, ui->y, span * (ui->column + 1) / ui->columns - left - UI_GAP, height};
    ui->row_height = height > ui->row_height ? height : ui->row_height;
    if (++ui->column == ui->columns)
        ui_columns(ui, ui->columns);
    return cell;
}

bool ui_is_visible(const Ui *ui, Rect cell) {
    return cell.y + cell.height > ui->card.y && cell.y < ui->card.y + ui->card.height;
}

static void scroll_into_view(Ui *ui, Rect cell) {
    Rect inside = card_inside(ui);
    int top = cell.y - inside.y + ui->page->scroll;
    ui->page->scroll = ui->widgets == 1 ? 0 : clamp(ui->page->scroll, top + cell.height - inside.height, top);
}

Widget ui_widget(Ui *ui, int height, const char *hint) {
    const UiInput *input = &ui->input;
    UiPage *page = ui->page;
    Rect rect = ui_cell(ui, height);
    int id = ++ui->widgets;
    bool pointed = ui_points_at(ui, rect) && contains(card_inside(ui), input->x, input->y);
    // The pointer and the keys share one focus: whichever moved last has it.
    bool pointer_acts = ui->pointer_moved || input->clicked || input->right_clicked || input->wheel;
    if (pointer_acts && !page->dragged && !input->travel && (pointed || page->focus == id))
        page->focus = pointed ? id : 0;
    if (pointed && input->clicked)
        page->dragged = id;
    bool hot = page->focus == id;
    if (hot && input->travel)
        scroll_into_view(ui, rect);
    if (hot && hint && *hint)
        ui->hint = ui_format(ui, "%s", hint);
    return (Widget){
        .rect = rect,
        .hot = hot,
        .pressed = (pointed && input->clicked) || (hot && input->enter),
        .step = !hot                   ? 0
                : input->right_clicked ? -1
                                       : input->adjust,
        .dragging = page->dragged == id,
        .dropped = page->dragged == id && !input->held,
        .fraction = fminf(1, fmaxf(0, (float)(input->x - rect.x - 1) / fmaxf(1, (float)rect.width - 3))),
    };
}
