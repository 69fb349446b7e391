#version 120
// Bloom, night tint, exposure, tone mapping and saturation.
#include "/lib/pixel.glsl"
#include "/lib/common.glsl"

uniform sampler2D colortex0, colortex4;

varying vec2 texcoord;
varying vec3 tintAndExposure;

// Krzysztof Narkowicz's fit of the ACES curve.
vec3 aces(vec3 c) {
    return c * (2.51 * c + 0.03) / (c * (2.43 * c + 0.59) + 0.14);
}

void main() {
    vec3 color = here(colortex0).rgb;
#ifdef BLOOM
    color = mix(color, texture2D(colortex4, texcoord).rgb, BLOOM_STRENGTH);
#endif
    color *= tintAndExposure;
#ifdef TONE_MAPPING
    color = aces(color);
#endif
    gl_FragColor = vec4(mix(vec3(luma(color)), color, SATURATION), 1.0);
}
