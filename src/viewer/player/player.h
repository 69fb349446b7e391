// Walking, swimming, climbing and flying, at the game's sizes and speeds.
#pragma once

#include "viewer/player/collision.h"

typedef struct {
    int forward, right; // -1, 0 or 1
    bool jump, sneak, sprint;
} Controls;

typedef struct {
    Point feet;
    float yaw, pitch;
    double velocity[3]; // blocks a second
    double eye_height;  // eases towards its place after a step or a crouch
    bool flying, on_ground, against_wall;
    bool may_land; // has yet to see whether it starts on the ground
} Player;

// Starts flying, so that the view stays put. With `may_land` it walks instead, if it proves to stand on the ground.
Player player_at(Pose pose, bool may_land);
Pose player_pose(const Player *player);
Bounds player_bounds(const Player *player);
// Degrees.
void player_turn(Player *player, double yaw, double pitch);
void player_toggle_flight(Player *player);
// A walker waits at the edge of what is loaded.
void player_advance(Player *player, const Controls *controls, const Space *space, double seconds);
