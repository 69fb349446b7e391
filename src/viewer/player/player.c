// Lengths are in blocks and times in seconds.
#include "viewer/player/player.h"

#include <math.h>

static const double HALF_WIDTH = 0.3, HEIGHT = 1.8, HEAD_RADIUS = 0.15;
static const double SNEAKING_EYE_HEIGHT = 1.27, EYE_RATE = 16;
static const double STEP_HEIGHT = 0.6, GROUND_REACH = 0.05, LANDING_REACH = 0.2;
static const double GRAVITY = 32, JUMP_SPEED = 9.2, TERMINAL_SPEED = 78, SHORE_HOP_SPEED = 7;
static const double LONGEST_STEP = 1.0 / 60, RESTING_SPEED = 0.02;

typedef enum { GAIT_WALK, GAIT_FALL, GAIT_SWIM, GAIT_CLIMB, GAIT_FLY } Gait;

static const struct {
    double speed, sprint_factor, sneak_factor;
    double rate;             // how quickly the velocity follows the controls
    double rise, idle, sink; // vertical speeds; all 0 where gravity rules
} gaits[] = {
    [GAIT_WALK] = {4.317, 1.3, 0.3, 14, 0, 0, 0},  [GAIT_FALL] = {4.317, 1.45, 0.3, 4, 0, 0, 0},
    [GAIT_SWIM] = {2.2, 2.5, 1, 5, 2.6, -0.6, -3}, [GAIT_CLIMB] = {3, 1, 0.3, 20, 2.35, -3, 0},
    [GAIT_FLY] = {10.9, 2, 1, 9, 7.5, 0, -7.5},
};

Player player_at(Pose pose, bool may_land) {
    return (Player){
        .feet = {pose.eye.x, pose.eye.y - EYE_HEIGHT, pose.eye.z},
        .yaw = pose.yaw,
        .pitch = pose.pitch,
        .eye_height = EYE_HEIGHT,
        .flying = true,
        .may_land = may_land,
    };
}

Pose player_pose(const Player *player) {
    return (Pose){{player->feet.x, player->feet.y + player->eye_height, player->feet.z}, player->yaw, player->pitch};
}

Bounds player_bounds(const Player *player) {
    Point at = player->feet;
    return (Bounds){{at.x - HALF_WIDTH, at.y, at.z - HALF_WIDTH},
                    {at.x + HALF_WIDTH, at.y + HEIGHT, at.z + HALF_WIDTH}};
}

static Bounds head_bounds(const Player *player, double radius) {
    Point eye = player_pose(player).eye;
    return (Bounds){{eye.x - radius, eye.y - radius, eye.z - radius}, {eye.x + radius, eye.y + radius, eye.z + radius}};
}

void player_turn(Player *player, double yaw, double pitch) {
    if (yaw != 0)
        player->yaw = (float)remainder(player->yaw + yaw, 360);
    player->pitch = (float)fmax(-90, fmin(90, player->pitch + pitch));
}

void player_toggle_flight(Player *player) {
    player->flying = !player->flying;
    player->may_land = false;
}

static CellShape shape_above_feet(const Player *player, const Space *space, double height) {
    return space->shape_at(space->context, cell_at((Point){player->feet.x, player->feet.y + height, player->feet.z}));
}

static Gait choose_gait(const Player *player, const Space *space) {
    if (player->flying)
        return GAIT_FLY;
    if (shape_above_feet(player, space, 0.4).fluid)
        return GAIT_SWIM;
    if (shape_above_feet(player, space, 0.01).climbable)
        return GAIT_CLIMB;
    return player->on_ground ? GAIT_WALK : GAIT_FALL;
}

static double approach(double value, double target, double rate, double seconds, double snap) {
    double next = target + (value - target) * exp(-rate * seconds);
    return fabs(next - target) < snap ? target : next;
}

static double vertical_speed(const Player *player, const Controls *controls, Gait gait, double seconds) {
    if (gait == GAIT_WALK && controls->jump)
        return JUMP_SPEED;
    if (gait == GAIT_WALK || gait == GAIT_FALL)
        return fmax(player->velocity[1] - GRAVITY * seconds, -TERMINAL_SPEED);
    if (gait == GAIT_SWIM && controls->jump && player->against_wall)
        return SHORE_HOP_SPEED;
    bool rises = controls->jump || (gait == GAIT_CLIMB && player->against_wall);
    double target = rises == controls->sneak ? gaits[gait].idle : rises ? gaits[gait].rise : gaits[gait].sink;
    return approach(player->velocity[1], target, gaits[gait].rate, seconds, RESTING_SPEED);
}

static void steer(Player *player, const Controls *controls, Gait gait, double seconds) {
    double speed = gaits[gait].speed * (controls->sprint ? gaits[gait].sprint_factor : 1) *
                   (controls->sneak ? gaits[gait].sneak_factor : 1) /
                   fmax(1, hypot(controls->forward, controls->right));
    double sine = sin(player->yaw * M_PI / 180), cosine = cos(player->yaw * M_PI / 180);
    double target[3] = {speed * (-sine * controls->forward - cosine * controls->right), 0,
                        speed * (cosine * controls->forward - sine * controls->right)};
    for (int axis = 0; axis < 3; axis += 2)
        player->velocity[axis] =
            approach(player->velocity[axis], target[axis], gaits[gait].rate, seconds, RESTING_SPEED);
    player->velocity[1] = vertical_speed(player, controls, gait, seconds);
}

static double sweep(const Space *space, Bounds *body, int axis, double distance) {
    double clear = space_sweep(space, body, axis, distance);
    *body = bounds_moved(*body, axis, clear);
    return clear;
}

static bool has_ground(const Space *space, const Bounds *body, double reach) {
    return space_sweep(space, body, 1, -reach) > -reach;
}

static bool is_loaded(const Space *space, const Bounds *body) {
    for (int corner = 0; corner < 4; corner++) {
        Point point = {corner & 1 ? body->max[0] : body->min[0], body->min[1],
                       corner & 2 ? body->max[2] : body->min[2]};
        if (space->shape_at(space->context, cell_at(point)).unloaded)
            return false;
    }
    return true;
}

// Moves the body along a level axis, up a step if that takes it further. Returns whether it went all the way.
static bool slide(const Player *player, const Space *space, Bounds *body, int axis, double distance, bool careful) {
    Bounds level = *body, raised = *body;
    double reached = sweep(space, &level, axis, distance);
    if (reached != distance && has_ground(space, body, GROUND_REACH)) {
        double lift = sweep(space, &raised, 1, STEP_HEIGHT), stepped = sweep(space, &raised, axis, distance);
        sweep(space, &raised, 1, -lift);
        if (fabs(stepped) > fabs(reached)) {
            level = raised;
            reached = stepped;
        }
    }
    if ((careful && !has_ground(space, &level, STEP_HEIGHT)) || (!player->flying && !is_loaded(space, &level)))
        return false;
    *body = level;
    return reached == distance;
}

// A view may be set where no body fits. The flyer is then only a head, or if that is in a block too, nothing at all.
static bool choose_body(const Player *player, const Space *space, Bounds *body) {
    *body = player_bounds(player);
    if (!player->flying || space_is_free(space, body))
        return true;
    *body = head_bounds(player, HEAD_RADIUS);
    return space_is_free(space, body);
}

static void move(Player *player, const Controls *controls, const Space *space, double seconds) {
    Bounds body;
    if (!choose_body(player, space, &body)) {
        player->feet =
            (Point){player->feet.x + player->velocity[0] * seconds, player->feet.y + player->velocity[1] * seconds,
                    player->feet.z + player->velocity[2] * seconds};
        player->on_ground = false;
        return;
    }
    Bounds start = body;
    double drop = player->velocity[1] * seconds, dropped = sweep(space, &body, 1, drop);
    player->on_ground = dropped > drop;
    if (dropped != drop)
        player->velocity[1] = 0;
    player->against_wall = false;
    for (int axis = 0; axis < 3; axis += 2) {
        if (!slide(player, space, &body, axis, player->velocity[axis] * seconds,
                   controls->sneak && player->on_ground)) {
            player->velocity[axis] = 0;
            player->against_wall = true;
        }
    }
    double rise = body.min[1] - start.min[1];
    player->feet = (Point){player->feet.x + (body.min[0] - start.min[0]), player->feet.y + rise,
                           player->feet.z + (body.min[2] - start.min[2])};
    player->eye_height -= rise - dropped;
}

static void step(Player *player, const Controls *controls, const Space *space, double seconds) {
    Bounds body = player_bounds(player);
    bool loaded = is_loaded(space, &body), fits = space_is_free(space, &body);
    if (!loaded && !player->flying)
        return;
    if (loaded && player->may_land) {
        player->flying = !fits || !has_ground(space, &body, LANDING_REACH);
        player->may_land = false;
    }
    // As in the game, flying down onto the ground ends the flight. A walker caught in a block takes off instead.
    player->flying = !fits || (player->flying && !(player->on_ground && controls->sneak));
    steer(player, controls, choose_gait(player, space), seconds);
    move(player, controls, space, seconds);
    double eye_height = controls->sneak && !player->flying ? SNEAKING_EYE_HEIGHT : EYE_HEIGHT;
    player->eye_height = approach(player->eye_height, eye_height, EYE_RATE, seconds, 1e-3);
}

void player_advance(Player *player, const Controls *controls, const Space *space, double seconds) {
    int steps = (int)ceil(seconds / LONGEST_STEP);
    for (int i = 0; i < steps; i++)
        step(player, controls, space, seconds / steps);
}
