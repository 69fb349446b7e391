#include "viewer/input.h"

#include "viewer/actions.h"
#include "viewer/keys.h"

static const double DOUBLE_TAP_SECONDS = 0.3, DEGREES_PER_COUNT = 0.15, ARROW_DEGREES_PER_SECOND = 120;

static bool has_widgets(const Viewer *viewer) {
    return viewer->panel > PANEL_BAR && viewer->panel != PANEL_HELP;
}

// Returns whether the overlay takes the key.
static bool route_to_overlay(int key, UiInput *input) {
    input->travel = (key == GLFW_KEY_DOWN) - (key == GLFW_KEY_UP);
    input->adjust = (key == GLFW_KEY_RIGHT) - (key == GLFW_KEY_LEFT);
    input->enter = key == GLFW_KEY_ENTER || key == GLFW_KEY_KP_ENTER;
    input->back = key == GLFW_KEY_BACKSPACE;
    return input->travel || input->adjust || input->enter || input->back;
}

static void notice_double_tap(Viewer *viewer, const Event *event) {
    bool twice = event->code == viewer->last_key && event->time - viewer->last_key_time < DOUBLE_TAP_SECONDS;
    if (twice && event->code == GLFW_KEY_SPACE)
        player_toggle_flight(&viewer->player);
    viewer->sprinting |= twice && event->code == GLFW_KEY_W;
    viewer->last_key = twice ? 0 : event->code;
    viewer->last_key_time = event->time;
}

static void press_key(Viewer *viewer, const Event *event, Panel was_open) {
    int key = event->code;
    const KeyBinding *binding;
    for (size_t i = 0; (binding = key_binding(i)); i++)
        if (binding->key == key && (binding->repeats || !event->repeat))
            binding->act(viewer);
    if (event->repeat)
        return;
    notice_double_tap(viewer, event);
    if (key >= GLFW_KEY_1 && key <= GLFW_KEY_9)
        action_choose_slot(viewer, key - GLFW_KEY_1);
    if (key == GLFW_KEY_ESCAPE)
        action_open_panel(viewer, was_open == PANEL_NONE ? PANEL_BAR : PANEL_NONE);
    for (Panel panel = PANEL_PACKS; panel < PANEL_COUNT; panel++)
        if (panel_key(panel).key == key)
            action_open_panel(viewer, was_open == panel ? PANEL_NONE : panel);
}

// Returns whether the overlay takes the click.
static bool press_button(Viewer *viewer, const Event *event, UiInput *input) {
    if (viewer->window.captured) {
        action_click_in_world(viewer, event->code);
        return false;
    }
    if (viewer->panel == PANEL_NONE) {
        window_capture(&viewer->window, true);
        return false;
    }
    input->clicked = event->code == GLFW_MOUSE_BUTTON_LEFT;
    input->right_clicked = event->code == GLFW_MOUSE_BUTTON_RIGHT;
    input->x = event->x;
    input->y = event->y;
    return true;
}

// Returns whether the frame must go on before the next event is seen.
static bool dispatch(Viewer *viewer, const Event *event, UiInput *input) {
    Panel was_open = viewer->panel;
    if (was_open == PANEL_HELP && event->kind != EVENT_WHEEL && !event->repeat)
        action_open_panel(viewer, PANEL_NONE);
    switch (event->kind) {
    case EVENT_KEY:
        if (has_widgets(viewer) && route_to_overlay(event->code, input))
            return true;
        press_key(viewer, event, was_open);
        // A panel counts its widgets by being drawn.
        return viewer->panel != was_open || viewer->wants_screenshot || viewer->clock.steps;
    case EVENT_BUTTON:
        return press_button(viewer, event, input);
    case EVENT_WHEEL:
        if (viewer->panel > PANEL_BAR)
            input->wheel += event->code;
        else
            action_choose_slot(viewer, ring_step(viewer->hotbar.chosen, -event->code, HOTBAR_SLOTS));
        return false;
    default:
        action_drop(viewer, event->path);
        return false;
    }
}

UiInput input_dispatch(Viewer *viewer) {
    Window *window = &viewer->window;
    UiInput input = {.x = window->pointer[0], .y = window->pointer[1]};
    for (Event event; !viewer->session.change.pending && window_next_event(window, &event);)
        if (dispatch(viewer, &event, &input))
            break;
    input.pointing = !window->captured;
    input.held = glfwGetMouseButton(window->glfw, GLFW_MOUSE_BUTTON_LEFT) == GLFW_PRESS;
    return input;
}

static int key_axis(const Window *window, int positive, int negative) {
    return window_key_held(window, positive) - window_key_held(window, negative);
}

Controls input_controls(Viewer *viewer, double seconds, int *scrub) {
    const Window *window = &viewer->window;
    double arrows = viewer->panel == PANEL_NONE ? ARROW_DEGREES_PER_SECOND * seconds : 0;
    player_turn(&viewer->player,
                window->turn[0] * DEGREES_PER_COUNT + arrows * key_axis(window, GLFW_KEY_RIGHT, GLFW_KEY_LEFT),
                window->turn[1] * DEGREES_PER_COUNT + arrows * key_axis(window, GLFW_KEY_DOWN, GLFW_KEY_UP));
    *scrub = key_axis(window, GLFW_KEY_RIGHT_BRACKET, GLFW_KEY_LEFT_BRACKET);
    int forward = key_axis(window, GLFW_KEY_W, GLFW_KEY_S);
    // As in the game, a sprint lasts for as long as the player goes forwards.
    viewer->sprinting = forward > 0 && (viewer->sprinting || window_key_held(window, GLFW_KEY_LEFT_CONTROL));
    return (Controls){
        .forward = forward,
        .right = key_axis(window, GLFW_KEY_D, GLFW_KEY_A),
        .jump = window_key_held(window, GLFW_KEY_SPACE),
        .sneak = window_key_held(window, GLFW_KEY_LEFT_SHIFT),
        .sprint = viewer->sprinting,
    };
}
