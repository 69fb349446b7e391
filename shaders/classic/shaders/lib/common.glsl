#include "/lib/settings.glsl"

// As in block.properties.
const float GLOWING_BLOCK = 10089.0;
const float TORCH = 10090.0;

bool isLightSource(float blockId) {
    return blockId == GLOWING_BLOCK || blockId == TORCH;
}

// 0 by day and 1 by night, with a ramp of 1000 ticks at dusk and at dawn.
float nightAt(int tick) {
    return clamp(min(float(tick) - 12000.0, 24000.0 - float(tick)) / 1000.0, 0.0, 1.0);
}

float luma(vec3 color) {
    return dot(color, vec3(0.2125, 0.7154, 0.0721));
}

// Bloom and tone mapping brighten the whole picture, which would wash out the game's sky colours as they come.
vec3 deepen(vec3 skyColor) {
    return skyColor * (0.1 + 0.65 * skyColor);
}
