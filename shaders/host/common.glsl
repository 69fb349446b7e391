// What stands in for OpenGL's fixed-function state. The rewriter renames gl_X to vx_X and puts this file before the
// pack's code, followed in a vertex shader by the file for the kind of geometry. That file defines, as expressions:
//   vec4 vx_Vertex, vx_Color, vx_MultiTexCoord0, vx_MultiTexCoord1, vx_Entity, vx_MidTexCoord, vx_Tangent, vx_MidBlock
//   vec3 vx_Normal
uniform mat4 vx_ModelViewMatrix;
uniform mat4 vx_ModelViewMatrixInverse;
uniform mat4 vx_ProjectionMatrix;
uniform mat4 vx_ProjectionMatrixInverse;
uniform mat4 vx_ModelViewProjectionMatrix;
uniform mat3 vx_NormalMatrix;
uniform mat4 vx_AlbedoMatrix;
uniform mat4 vx_LightmapMatrix;
#define vx_TextureMatrix (mat4[8](vx_AlbedoMatrix, vx_LightmapMatrix, vx_LightmapMatrix, mat4(1.0), mat4(1.0), mat4(1.0), mat4(1.0), mat4(1.0)))

struct vx_FogParameters {
    vec4 color;
    float density;
    float start;
    float end;
    float scale;
};
uniform vec4 vx_FogColor;
uniform vec4 vx_FogRange;
#define vx_Fog vx_FogParameters(vx_FogColor, vx_FogRange.x, vx_FogRange.y, vx_FogRange.z, vx_FogRange.w)
