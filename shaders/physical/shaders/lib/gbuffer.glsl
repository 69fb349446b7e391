// Keeps a Surface in two RGBA16 buffers, most of it at two bytes to a channel.
#if !defined LIB_GBUFFER
#define LIB_GBUFFER
#include "/lib/buffers.glsl"
#include "/lib/material.glsl"

float packBytes(vec2 pair) {
    return dot(floor(clamp(pair, 0.0, 1.0) * 255.0 + 0.5), vec2(256.0, 1.0)) / 65535.0;
}

vec2 unpackBytes(float channel) {
    int bits = int(channel * 65535.0 + 0.5);
    return vec2(bits >> 8, bits & 255) / 255.0;
}

// Mirrors the lower half of an octahedron into the corners of a square, or back.
vec2 foldOctahedron(vec2 point) {
    return (1.0 - abs(point.yx)) * (step(0.0, point) * 2.0 - 1.0);
}

// 127 stands for zero, so the six faces of a block come back exactly.
float packNormal(vec3 normal) {
    normal /= max(dot(abs(normal), vec3(1.0)), 1e-6);
    return packBytes(((normal.y < 0.0 ? foldOctahedron(normal.xz) : normal.xz) + 1.0) * 127.0 / 255.0);
}

vec3 unpackNormal(float channel) {
    vec2 point = unpackBytes(channel) * 255.0 / 127.0 - 1.0;
    float y = 1.0 - abs(point.x) - abs(point.y);
    point = y < 0.0 ? foldOctahedron(point) : point;
    return normalize(vec3(point.x, y, point.y));
}

void packSurface(Surface surface, out vec4 material, out vec4 geometry) {
    material = vec4(packBytes(surface.albedo.rg), packBytes(vec2(surface.albedo.b, surface.occlusion)),
                    packBytes(surface.specular.rg), packBytes(surface.specular.ba));
    geometry = vec4(packNormal(surface.normal), packNormal(surface.faceNormal), surface.light);
}

Surface surfaceAt(ivec2 pixel) {
    vec4 material = texelFetch(colortex1, pixel, 0), geometry = texelFetch(colortex2, pixel, 0);
    vec2 blueAndOcclusion = unpackBytes(material.y);
    return Surface(vec3(unpackBytes(material.x), blueAndOcclusion.x),
                   vec4(unpackBytes(material.z), unpackBytes(material.w)), unpackNormal(geometry.x),
                   unpackNormal(geometry.y), geometry.zw, blueAndOcclusion.y);
}
#endif
