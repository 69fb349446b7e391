// The untextured sky and the clouds. Their quads are large, so fog is worked out for each pixel.
#include "/lib/fog.glsl"

varying vec4 tint;
varying vec3 position;
varying vec3 fogTint;
varying vec2 fogDepthTerms; // depth = x + y * distance

#ifdef VERTEX
uniform int renderStage;

void main() {
    gl_Position = ftransform();
    tint = gl_Color;
    position = gl_Vertex.xyz;
    fogTint = gl_Fog.color.rgb;
    fogDepthTerms = vec2(fogDepth(0.0), fogDepth(1.0) - fogDepth(0.0));
#ifndef CLOUDS
    if (renderStage != MC_RENDER_STAGE_SKY && renderStage != MC_RENDER_STAGE_VOID)
        fogDepthTerms = vec2(0.0);
#endif
}
#else
float fogAt(float distance) {
    return fogAmount(fogDepthTerms.x + fogDepthTerms.y * distance);
}

/* DRAWBUFFERS:0 */
void main() {
#ifdef CLOUDS
    gl_FragData[0] = vec4(tint.rgb, tint.a * (1.0 - fogAt(length(position.xz))));
#else
    gl_FragData[0] = vec4(mix(tint.rgb, fogTint, fogAt(length(position))), tint.a);
#endif
}
#endif
