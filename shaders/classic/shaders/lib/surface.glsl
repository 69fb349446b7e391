// Blocks, creatures, particles and the hand. The including file may define:
//   TERRAIN      mc_Entity holds the block's id
//   SHADED       the game gives no face shade, so work one out from the normal
//   SEE_THROUGH  leave the id of what lies behind
#include "/lib/common.glsl"
#include "/lib/dimension.glsl"

varying vec4 tint;
varying vec3 texcoordAndFog;
varying float blockId;

uniform int worldTime;

#ifdef VERTEX
attribute vec4 mc_Entity;

uniform mat4 gbufferModelViewInverse;
uniform int isEyeInWater;

float brightness(vec2 lightmap) {
    float torch = lightmap.x * (isLightSource(blockId) ? 1.0 : TORCH_LIGHT);
    float sky = hasSkylight ? lightmap.y * lightmap.y * (1.0 - NIGHT_DARKNESS * nightAt(worldTime)) : SUNLESS_LIGHT;
    return max(torch, sky);
}

float faceShade() {
    vec3 normal = mat3(gbufferModelViewInverse) * (gl_NormalMatrix * gl_Normal);
    return dot(normal * normal, vec3(0.6, normal.y > 0.0 ? 1.0 : 0.5, 0.8));
}

float fogAmount(vec3 position) {
    float distance = isEyeInWater == 0 ? length(position.xz) : 2.0 * length(position);
    return (distance - gl_Fog.start) * gl_Fog.scale;
}

void main() {
    gl_Position = ftransform();
#ifdef TERRAIN
    blockId = mc_Entity.x;
#else
    blockId = 0.0;
#endif
    texcoordAndFog = vec3((gl_TextureMatrix[0] * gl_MultiTexCoord0).xy, fogAmount(gl_Vertex.xyz));
    tint = vec4(gl_Color.rgb * brightness((gl_TextureMatrix[1] * gl_MultiTexCoord1).xy), gl_Color.a);
#ifdef SHADED
    tint.rgb *= faceShade();
#endif
}
#else
uniform sampler2D gtexture;

void main() {
    vec4 color = texture2D(gtexture, texcoordAndFog.xy) * tint;
#ifdef FOG
    // It must match what lies behind: our sky, or in the Nether the fog colour as it comes.
    vec3 fog = hasSkylight ? deepen(gl_Fog.color.rgb) : gl_Fog.color.rgb;
    color.rgb = mix(color.rgb, fog, clamp(texcoordAndFog.z, 0.0, 1.0));
#endif
    gl_FragData[0] = color;
#ifdef SEE_THROUGH
    /* DRAWBUFFERS:03 */
    gl_FragData[1] = vec4(nightAt(worldTime), 0.0, 0.0, 1.0);
#else
    /* DRAWBUFFERS:023 */
    // Interpolation can miss even a value that all three corners share.
    gl_FragData[1] = vec4(floor(blockId + 0.5), 0.0, 0.0, 1.0);
    gl_FragData[2] = vec4(nightAt(worldTime), 0.0, 0.0, 1.0);
#endif
}
#endif
