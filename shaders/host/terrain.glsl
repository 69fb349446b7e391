// Terrain, in the camera and shadow passes. Unpacks TerrainVertex of src/mesh/vertex.h.
layout(location = 0) in ivec4 vx_place;   // three axes, then the texture coordinate
layout(location = 1) in ivec4 vx_surface; // colour; light and id; mid texture coordinate; normal and tangent

uniform ivec3 vx_EyeCell;
uniform vec3 vx_EyeOffset; // from the centre of that cell

// Whole numbers until the last step, so that a corner shared by two blocks comes out the same in both.
vec3 vx_position() {
    ivec3 cell = ((vx_place.xyz - vx_EyeCell) << 20) >> 20;
    return vec3((cell << 13) + (vx_place.xyz >> 16)) / 8192.0 - vx_EyeOffset;
}

vec2 vx_unpackUv(int bits) {
    return vec2(ivec2(bits, bits >> 16) & 65535) / 65536.0;
}

// From the octahedral map in the two highest bytes.
vec3 vx_unpackDirection(int bits) {
    vec2 folded = vec2(ivec2(bits << 8, bits) >> 24);
    float z = 126.0 - abs(folded.x) - abs(folded.y);
    return normalize(vec3(folded + sign(folded) * min(z, 0.0), z));
}

#define vx_Flags ((vx_place.xyz >> 12) & 15)

#define vx_Vertex vec4(vx_position(), 1.0)
#define vx_Color (vec4((vx_surface.xxxx >> ivec4(0, 8, 16, 24)) & 255) / 255.0)
#define vx_MultiTexCoord0 vec4(vx_unpackUv(vx_place.w), 0.0, 1.0)
#define vx_MultiTexCoord1 vec4((vx_surface.yy >> ivec2(0, 8)) & 255, 0.0, 1.0)
#define vx_Normal vx_unpackDirection(vx_surface.w << 16)
#define vx_Entity vec4(((vx_Flags.x << 16) | ((vx_surface.y >> 16) & 65535)) - 1, vx_Flags.z & 1, 0.0, 1.0)
#define vx_MidTexCoord vec4(vx_unpackUv(vx_surface.z), 0.0, 1.0)
#define vx_Tangent vec4(vx_unpackDirection(vx_surface.w), 1 - (vx_Flags.z & 2))
#define vx_MidBlock vec4(trunc(vec3(-(vx_place.xyz >> 16)) / 128.0), vx_Flags.y)
