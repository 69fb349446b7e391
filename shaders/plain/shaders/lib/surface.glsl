// Texture times vertex colour times lightmap, fogged. The including file chooses with these macros:
//   TEXTURED     sample the texture
//   LIT          apply the lightmap
//   DIRECTIONAL  shade by the normal, as the game does for creatures and the hand
//   FADING       let fog fade it out, for things that are added to the picture
#include "/lib/fog.glsl"

varying vec4 tint;
varying vec3 texcoordAndFog;

#ifdef VERTEX
uniform sampler2D lightmap;
uniform mat4 gbufferModelViewInverse;

float directionalShade() {
    vec3 normal = mat3(gbufferModelViewInverse) * (gl_NormalMatrix * gl_Normal);
    vec3 light = normalize(vec3(0.2, 1.0, -0.7));
    float lit = max(dot(normal, light), 0.0) + max(dot(normal, light * vec3(-1.0, 1.0, -1.0)), 0.0);
    return min(0.4 + 0.6 * lit, 1.0);
}

void main() {
    gl_Position = ftransform();
    texcoordAndFog = vec3((gl_TextureMatrix[0] * gl_MultiTexCoord0).xy, fogDepth(fogDistance(gl_Vertex.xyz)));
    tint = gl_Color;
#ifdef LIT
    tint.rgb *= texture2DLod(lightmap, (gl_TextureMatrix[1] * gl_MultiTexCoord1).xy, 0.0).rgb;
#endif
#ifdef DIRECTIONAL
    tint.rgb *= directionalShade();
#endif
}
#else
uniform sampler2D gtexture;

/* DRAWBUFFERS:0 */
void main() {
    vec4 color = tint;
#ifdef TEXTURED
    color *= texture2D(gtexture, texcoordAndFog.xy);
#endif
    float fog = fogAmount(texcoordAndFog.z);
#ifdef FADING
    gl_FragData[0] = color * (1.0 - fog);
#else
    gl_FragData[0] = vec4(mix(color.rgb, gl_Fog.color.rgb, fog), color.a);
#endif
}
#endif
