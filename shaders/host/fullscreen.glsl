// The quad of a fullscreen pass, drawn as a strip of four vertices with no buffer.
#define vx_Vertex vec4(gl_VertexID & 1, gl_VertexID >> 1, 0.0, 1.0)
#define vx_Color vec4(1.0)
#define vx_MultiTexCoord0 vx_Vertex
#define vx_MultiTexCoord1 vec4(0.0, 0.0, 0.0, 1.0)
#define vx_Normal vec3(0.0, 0.0, 1.0)
#define vx_Entity vec4(-1.0, 0.0, 0.0, 1.0)
#define vx_MidTexCoord vec4(0.5, 0.5, 0.0, 1.0)
#define vx_Tangent vec4(1.0, 0.0, 0.0, 1.0)
#define vx_MidBlock vec4(0.0)
