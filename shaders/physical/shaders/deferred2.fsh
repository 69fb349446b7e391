#version 330 compatibility
// Adds reflections, now that there is a lit scene to reflect, and then haze.
#include "/lib/gbuffer.glsl"
#include "/lib/haze.glsl"
#include "/lib/reflections.glsl"

in vec2 screen;

/* RENDERTARGETS: 0,9 */
layout(location = 0) out vec4 color;
layout(location = 1) out vec4 opaqueScene;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float depth = texelFetch(depthtex1, pixel, 0).r;
    color = texelFetch(colortex0, pixel, 0);
    if (depth < 1.0 && DEBUG_VIEW == 0) {
        vec3 position = screenToScene(vec3(screen, depth));
        Surface surface = surfaceAt(pixel);
        surface.occlusion *= texelFetch(colortex3, pixel, 0).a;
        Reflectance reflectance = reflectanceOf(surface);
        // Alpha is how much of the surface the overlay leaves in sight.
        vec3 mirror = specularAlbedo(reflectance, saturate(-dot(surface.normal, unit(position)))) * color.a;
        color.rgb += mirror * mirroredLight(colortex0, surface, reflectance.roughness, position, depth);
        color.rgb = throughHaze(vec4(color.rgb, 1.0), position);
    }
    opaqueScene = color;
}
