// A point on a surface, and what its LabPBR 1.3 channels mean.
#if !defined LIB_MATERIAL
#define LIB_MATERIAL
#include "/lib/brdf.glsl"

struct Surface {
    vec3 albedo;     // as in the texture, not yet linear
    vec4 specular;   // the _s map: smoothness, F0 or metal, porosity or subsurface, emission
    vec3 normal;     // with the _n map's bumps
    vec3 faceNormal; // without them
    vec2 light;      // block and sky light, from 0 to 1
    float occlusion; // 1 in the open
};

const int FIRST_METAL = 230;
const vec3 METALS[8] = vec3[](
    vec3(0.53, 0.51, 0.49),  // iron
    vec3(0.94, 0.78, 0.37),  // gold
    vec3(0.91, 0.91, 0.92),  // aluminium
    vec3(0.55, 0.55, 0.55),  // chrome
    vec3(0.93, 0.72, 0.50),  // copper
    vec3(0.63, 0.63, 0.64),  // lead
    vec3(0.68, 0.64, 0.59),  // platinum
    vec3(0.96, 0.95, 0.92)); // silver

// The metal's place in METALS, past its end for one that takes its colour from the albedo, or negative for no metal.
int metalOf(Surface surface) {
    return int(surface.specular.g * 255.0 + 0.5) - FIRST_METAL;
}

Reflectance reflectanceOf(Surface surface) {
    vec3 albedo = toLinear(surface.albedo);
    float smoothness = surface.specular.r;
    int metal = metalOf(surface);
    if (metal < 0)
        return fromSpecularWorkflow(albedo, vec3(surface.specular.g), smoothness);
    // A named metal has a colour of its own, so the albedo only tints it.
    vec3 base = metal < METALS.length() ? METALS[metal & 7] * sqrt(surface.albedo) : albedo;
    return fromMetallicWorkflow(base, 1.0, smoothness);
}

float porosityOf(Surface surface) {
    float code = surface.specular.b * 255.0;
    return code < 64.5 ? code / 64.0 : 0.0;
}

float subsurfaceOf(Surface surface) {
    return saturate((surface.specular.b * 255.0 - 65.0) / 190.0);
}

// 255 means none, so that an opaque _s map does not glow.
float emissionOf(Surface surface) {
    float code = surface.specular.a * 255.0;
    return code < 254.5 ? code / 254.0 : 0.0;
}

// The _n map holds x and y of the normal, then occlusion and height.
vec3 tangentNormal(vec4 normalMap) {
    vec2 slope = (normalMap.xy * 255.0 - 127.0) / 127.0;
    return normalize(vec3(slope * NORMAL_STRENGTH, sqrt(max(1.0 - dot(slope, slope), 0.01))));
}
#endif
