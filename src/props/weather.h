// Rain and snow: a sheet that faces the eye in each column around it, as in the game.
#pragma once

#include "props/scene.h"

// What falls on a cell when it rains.
Precipitation weather_at(const PropScene *scene, Cell cell);
void props_add_weather(const PropScene *scene);
