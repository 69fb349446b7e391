// Everything that is not terrain: sky, clouds, creatures, the hand. Matches PropVertex in src/props/batch.h.
layout(location = 0) in vec3 vx_position;
layout(location = 1) in vec4 vx_color;
layout(location = 2) in vec2 vx_uv;
layout(location = 3) in vec2 vx_light;
layout(location = 4) in vec3 vx_normal;
layout(location = 5) in vec4 vx_tangent;
layout(location = 6) in vec2 vx_midUv;

#define vx_Vertex vec4(vx_position, 1.0)
#define vx_Color vx_color
#define vx_MultiTexCoord0 vec4(vx_uv, 0.0, 1.0)
#define vx_MultiTexCoord1 vec4(vx_light, 0.0, 1.0)
#define vx_Normal vx_normal
#define vx_Entity vec4(0.0, 0.0, 0.0, 1.0)
#define vx_MidTexCoord vec4(vx_midUv, 0.0, 1.0)
#define vx_Tangent vx_tangent
#define vx_MidBlock vec4(0.0)
