// The air between the eye and a surface.
#if !defined LIB_HAZE
#define LIB_HAZE
#include "/lib/frame.glsl"
#include "/lib/sky_map.glsl"

// Deep in a cave, what lies past the last chunk is more rock, not sky.
float horizonLight(vec3 ray) {
    float buried = (1.0 - smoothstep(0.0, 0.1, outdoors)) * (1.0 - smoothstep(45.0, 60.0, cameraPosition.y));
    return inNether || inEnd ? 1.0 : 1.0 - buried * (1.0 - smoothstep(0.4, 0.7, ray.y));
}

// The haze's colour, and in alpha how much of the surface it hides.
vec4 hazeBefore(vec3 position) {
    vec3 ray = unit(position);
    // A clear day's haze thickens with distance, so it sets hills back and leaves what is near crisp.
    float blocks = length(position);
    float density = inNether ? 0.014 : inEnd ? 0.004 : 0.0018 * saturate(blocks / far) + 0.005 * rainStrength;
    float amount = 1.0 - exp(-density * HAZE * blocks);
    vec3 color = airAt(normalize(vec3(ray.x, 0.16 + 0.84 * abs(ray.y), ray.z)));
    color *= inNether || inEnd ? 1.0 : max(outdoors, 0.02);

    // The last chunks melt into the sky behind them.
    float edge = smoothstep(0.86, 1.0, length(position.xz) / far);
    vec3 beyond = (ray.y > 0.0 ? skyAt(ray, 0.0) : airAt(ray)) * horizonLight(ray);
    return vec4(mix(color * amount, beyond, edge), mix(amount, 1.0, edge));
}

// For a colour that is already multiplied by its alpha.
vec3 throughHaze(vec4 color, vec3 position) {
    vec4 haze = hazeBefore(position);
    return color.rgb * (1.0 - haze.a) + haze.rgb * color.a;
}
#endif
