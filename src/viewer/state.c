#include "viewer/state.h"

bool viewer_aim(const Viewer *viewer, double reach, Hit *hit) {
    Space space = building_space(viewer_parts(viewer));
    return space_aim(&space, player_pose(&viewer->player), reach, hit);
}

float viewer_progress(const Viewer *viewer) {
    const StageParts *parts = viewer_parts(viewer);
    return (world_progress(parts->world) + terrain_stats(parts->terrain).progress) / 2;
}
