#version 330 compatibility
// Maps all that surrounds a surface in the open: the sky with its clouds, and below it the lit land.
#include "/lib/clouds.glsl"

const vec3 LAND_ALBEDO = vec3(0.17, 0.16, 0.12);

/* RENDERTARGETS: 6 */
layout(location = 0) out vec4 sky;

void main() {
    vec3 ray = mapToDirection(gl_FragCoord.xy, SKY_MAP_SIZE), air = airAt(ray);
    sky = vec4(air, 1.0);
    if (inNether || inEnd)
        return;
    vec4 clouds = cloudsAlong(ray, air, 0.5);
    vec3 land = LAND_ALBEDO * (lightAtGround() * lightDirection.y / PI + 1.5 * airAt(UP));
    sky.rgb = mix(air * clouds.a + clouds.rgb, land, smoothstep(0.0, 0.1, -ray.y));
}
