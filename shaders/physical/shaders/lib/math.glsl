// Small helpers that need no uniform.
#if !defined LIB_MATH
#define LIB_MATH

const float PI = 3.14159265359;
const float TAU = 2.0 * PI;
const float GOLDEN_ANGLE = 2.39996323;
const vec3 UP = vec3(0.0, 1.0, 0.0);

float saturate(float x) {
    return clamp(x, 0.0, 1.0);
}

float square(float x) {
    return x * x;
}

float pow5(float x) {
    return square(square(x)) * x;
}

float luminance(vec3 color) {
    return dot(color, vec3(0.2126, 0.7152, 0.0722));
}

vec3 toLinear(vec3 color) {
    return pow(max(color, 0.0), vec3(2.2));
}

vec3 toDisplay(vec3 color) {
    return pow(max(color, 0.0), vec3(1.0 / 2.2));
}

// Zero stays zero, where normalize() would give NaN.
vec3 unit(vec3 v) {
    return v * inversesqrt(max(dot(v, v), 1e-20));
}

vec2 onCircle(float angle) {
    return vec2(cos(angle), sin(angle));
}

// Point i of a spiral that covers the unit disc evenly. `jitter`, from 0 to 1, picks one of many such spirals.
vec2 onDisc(int i, int count, vec2 jitter) {
    return sqrt((float(i) + jitter.x) / float(count)) * onCircle(float(i) * GOLDEN_ANGLE + TAU * jitter.y);
}

// Turns +Z to `axis`.
mat3 basisAround(vec3 axis) {
    vec3 side = normalize(cross(abs(axis.y) < 0.99 ? UP : vec3(1.0, 0.0, 0.0), axis));
    return mat3(side, cross(axis, side), axis);
}

// Henyey and Greenstein's phase function: how a medium spreads light, forwards if `bias` is near 1.
float phase(float cosine, float bias) {
    float spread = 1.0 + bias * bias - 2.0 * bias * cosine;
    return (1.0 - bias * bias) / (4.0 * PI * spread * sqrt(spread));
}

// Three numbers from 0 to 1. Integer arithmetic gives the same ones on every driver, which fract(sin()) does not.
vec3 hash(ivec3 cell) {
    uvec3 key = uvec3(cell) * uvec3(0x9E3779B1u, 0x85EBCA77u, 0xC2B2AE3Du);
    uint bits = key.x + key.y + key.z;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6Du;
    bits = (bits ^ bits >> 13) * 0x297A2D39u;
    return vec3(ivec3(uvec3(bits >> 22, bits >> 12, bits >> 2) & 1023u)) / 1024.0;
}
#endif
