// The untextured sky and the clouds. Their quads are large, so fog is worked out for each pixel.
#include "/lib/fog.glsl"

varying vec4 tint;
varying vec3 position;

#ifdef VERTEX
void main() {
    gl_Position = ftransform();
    tint = gl_Color;
    position = gl_Vertex.xyz;
}
#else
uniform int renderStage;

/* DRAWBUFFERS:0 */
void main() {
#ifdef CLOUDS
    gl_FragData[0] = vec4(tint.rgb, tint.a * (1.0 - fogAmount(length(position.xz))));
#else
    bool isBackdrop = renderStage == MC_RENDER_STAGE_SKY || renderStage == MC_RENDER_STAGE_VOID;
    float fog = isBackdrop ? fogAmount(length(position)) : 0.0;
    gl_FragData[0] = vec4(mix(tint.rgb, gl_Fog.color.rgb, fog), tint.a);
#endif
}
#endif
