// Follows the eye's ray down into a texture's height map.
#if !defined LIB_PARALLAX
#define LIB_PARALLAX

// `sprite` is the corner and size of the texture in the atlas, and `ray` is in tangent space.
vec2 parallaxCoord(sampler2D normalMap, vec2 coord, vec4 sprite, vec3 ray, float strength) {
    const int STEPS = 24;
    const float DEEPEST = 0.25;
    vec2 inSprite = (coord - sprite.xy) / sprite.zw;
    vec2 slide = ray.xy / max(-ray.z, 0.2) * DEEPEST * strength;
    for (int i = 1; i <= STEPS; i++) {
        // Most maps are shallow, so the first steps are the finest.
        float depth = float(i * i) / float(STEPS * STEPS);
        if (1.0 - textureLod(normalMap, coord, 0.0).a <= depth)
            break;
        coord = sprite.xy + fract(inSprite + slide * depth) * sprite.zw;
    }
    return coord;
}
#endif
