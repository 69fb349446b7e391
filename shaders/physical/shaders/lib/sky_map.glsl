// Pictures of the whole sky: the compass runs across, and height runs up, with most rows spent near the horizon.
#if !defined LIB_SKY_MAP
#define LIB_SKY_MAP
#include "/lib/buffers.glsl"
#include "/lib/math.glsl"

// The outermost texels lie exactly on the seam and the poles, so filtering never needs to wrap.
vec3 mapToDirection(vec2 pixel, vec2 size) {
    vec2 place = floor(pixel) / (size - 1.0) * 2.0 - 1.0;
    float y = place.y * abs(place.y);
    vec2 compass = onCircle(PI * place.x) * sqrt(saturate(1.0 - y * y));
    return vec3(compass.x, y, compass.y);
}

vec2 directionToMap(vec3 direction, vec2 size) {
    vec2 place = vec2(atan(direction.z, direction.x + 1e-9) / PI, sign(direction.y) * sqrt(abs(direction.y)));
    return (place * 0.5 + 0.5) * (size - 1.0) + 0.5;
}

// As in shaders.properties.
const vec2 AIR_MAP_SIZE = vec2(96.0, 64.0), SKY_MAP_SIZE = vec2(192.0, 96.0);

vec3 airAt(vec3 direction) {
    return textureLod(colortex5, directionToMap(direction, AIR_MAP_SIZE) / AIR_MAP_SIZE, 0.0).rgb;
}

vec3 skyAt(vec3 direction, float mipLevel) {
    return textureLod(colortex6, directionToMap(direction, SKY_MAP_SIZE) / SKY_MAP_SIZE, mipLevel).rgb;
}
#endif
