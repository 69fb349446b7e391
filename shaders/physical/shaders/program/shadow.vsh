// The vertex stage of the shadow map. With STILL defined, nothing waves.
#include "/lib/shadow_space.glsl"
#include "/lib/waving.glsl"

uniform mat4 shadowModelView, shadowModelViewInverse;

in vec4 mc_Entity, mc_midTexCoord;

out vec3 coordAndWater;

void main() {
    int block = int(mc_Entity.x);
    coordAndWater = vec3((gl_TextureMatrix[0] * gl_MultiTexCoord0).xy, block == BLOCK_WATER);

    vec4 view = gl_ModelViewMatrix * gl_Vertex;
#if !defined STILL
    vec3 position = (shadowModelViewInverse * view).xyz;
    view.xyz += mat3(shadowModelView) * windOffset(position, block, coordAndWater.y < mc_midTexCoord.y);
#endif
    // The Nether has no sun, so there all is moved off the map.
    gl_Position = vec4(inNether ? vec3(2.0) : distortShadow((gl_ProjectionMatrix * view).xyz), 1.0);
}
