// The vertex stage of all that is lit. The including file may define:
//   TERRAIN  mc_Entity holds the block's id
//   FORWARD  the fragment stage does the lighting itself, and needs the lights
#include "/lib/atmosphere.glsl"
#include "/lib/environment.glsl"
#include "/lib/waving.glsl"

in vec4 mc_Entity, mc_midTexCoord, at_tangent;

out vec4 coordAndLight, tint;
flat out vec4 normalAndBlock, tangent;
#ifdef FORWARD
flat out vec3 directLight, skyLight;
#endif
#ifdef PARALLAX
flat out vec4 sprite;
#endif

void main() {
    vec2 coord = (gl_TextureMatrix[0] * gl_MultiTexCoord0).xy;
    vec2 light = ((gl_TextureMatrix[1] * gl_MultiTexCoord1).xy * 16.0 - 0.5) / 15.0;
    coordAndLight = vec4(coord, clamp(light, 0.0, 1.0));
    tint = gl_Color;
#ifdef PARALLAX
    vec2 halfSize = max(abs(coord - mc_midTexCoord.xy), 1e-6);
    sprite = vec4(mc_midTexCoord.xy - halfSize, 2.0 * halfSize);
#endif

    vec4 view = gl_ModelViewMatrix * gl_Vertex;
#ifdef TERRAIN
    int block = int(mc_Entity.x);
    view.xyz += mat3(gbufferModelView) * windOffset(viewToScene(view.xyz), block, coord.y < mc_midTexCoord.y);
    gl_Position = jittered(gl_ProjectionMatrix * view);
#else
    int block = 0;
    gl_Position = jittered(ftransform());
#endif

    mat3 toScene = mat3(gbufferModelViewInverse) * gl_NormalMatrix;
    normalAndBlock = vec4(unit(toScene * gl_Normal), block);
    tangent = vec4(unit(toScene * at_tangent.xyz), at_tangent.w < 0.0 ? -1.0 : 1.0);
#ifdef FORWARD
    directLight = lightAtGround();
    skyLight = skyDiffuse(readHarmonics(), unit(normalAndBlock.xyz + UP));
#endif
}
