// Bloom is the source blurred at seven scales, from 1/4 (mipmap level 2) to 1/256 (level 8).
#extension GL_ARB_shader_texture_lod : enable

uniform sampler2D colortex1;
uniform float viewWidth, viewHeight;

varying vec2 texcoord;

// Four filtered taps round the pixel, weighted 1.2 at level 2 up to 1.8 at level 8.
vec3 bloomScale(float level) {
    vec2 texel = exp2(level) / vec2(viewWidth, viewHeight);
    vec2 across = vec2(1.25, 0.5) * texel, along = vec2(-0.5, 1.25) * texel;
    vec3 sum = texture2DLod(colortex1, texcoord + across, level).rgb + texture2DLod(colortex1, texcoord - across, level).rgb +
               texture2DLod(colortex1, texcoord + along, level).rgb + texture2DLod(colortex1, texcoord - along, level).rgb;
    return sum / 4.0 * (1.0 + 0.1 * level);
}
