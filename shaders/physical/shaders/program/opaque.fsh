// Opaque surfaces are only described here. The deferred passes light them, once a pixel.
#include "/lib/gbuffer.glsl"
#include "/lib/rain.glsl"
#include "/lib/textures.glsl"

#ifdef TERRAIN
/* RENDERTARGETS: 1,2 */
#else
/* RENDERTARGETS: 1,2,0 */
layout(location = 2) out vec4 overlay;
#endif
layout(location = 0) out vec4 material;
layout(location = 1) out vec4 geometry;

void main() {
    vec3 position = fragmentPosition();
    float alpha, height;
    Surface surface = readSurface(position, alpha, height);
    if (alpha < 0.1)
        discard;

#if DEBUG_VIEW != 0
    surface.albedo = debugColor(surface, height);
#endif
    // A plant's two crossed planes stand for many blades, which face every way.
    if (isPlant(blockId()))
        surface.normal = surface.faceNormal = UP;
    // Lava comes in lakes, which would burn out at the brightness of a lamp.
    if (blockId() == BLOCK_LAVA) {
        surface.specular = vec4(0.0, 0.0, 0.0, 0.95 * luminance(surface.albedo));
        surface.light = vec2(0.0);
    }
#if defined TERRAIN && DEBUG_VIEW == 0
    if (wetness > 0.0)
        makeWet(surface, position + cameraPosition, height);
#endif
    packSurface(surface, material, geometry);
#if !defined TERRAIN
    overlay = vec4(0.0); // hides any glow that was drawn behind this
#endif
}
