// The game's own sky and clouds, fading into the fog towards the horizon.
#include "/lib/common.glsl"

varying vec4 tint;
varying vec3 position;

#ifdef VERTEX
void main() {
    gl_Position = ftransform();
    position = gl_Vertex.xyz;
    tint = gl_Color;
}
#else
uniform int renderStage;

/* DRAWBUFFERS:0 */
void main() {
#ifdef CLOUDS
    float fade = smoothstep(gl_Fog.start, gl_Fog.end, length(position.xz));
    gl_FragData[0] = vec4(tint.rgb * tint.rgb, tint.a * (1.0 - fade));
#else
    bool isBackdrop = renderStage == MC_RENDER_STAGE_SKY || renderStage == MC_RENDER_STAGE_VOID;
    float fog = isBackdrop ? smoothstep(gl_Fog.start, gl_Fog.end, length(position)) : 0.0;
    vec3 color = mix(tint.rgb, gl_Fog.color.rgb, fog);
    gl_FragData[0] = vec4(renderStage == MC_RENDER_STAGE_STARS ? color : deepen(color), tint.a);
#endif
}
#endif
