// What stands in for OpenGL's fixed-function state. The rewriter renames gl_X to vx_X and puts what it needs of this file before the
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

#define vx_ftransform (vx_ModelViewProjectionMatrix * vx_Vertex)

// The rewriter keeps only the functions that a shader calls, so those with a bias never reach a vertex shader.

// The old shadow lookups return a vector.
vec4 vx_shadow2D(sampler2DShadow s, vec3 p) { return vec4(texture(s, p)); }
vec4 vx_shadow2D(sampler2DShadow s, vec3 p, float bias) { return vec4(texture(s, p, bias)); }
vec4 vx_shadow2DLod(sampler2DShadow s, vec3 p, float lod) { return vec4(textureLod(s, p, lod)); }
vec4 vx_shadow2DProj(sampler2DShadow s, vec4 p) { return vec4(textureProj(s, p)); }
vec4 vx_shadow2DGrad(sampler2DShadow s, vec3 p, vec2 dx, vec2 dy) { return vec4(textureGrad(s, p, dx, dy)); }
vec4 vx_shadow2D(sampler2D s, vec3 p) { return texture(s, p.xy); }
vec4 vx_shadow2D(sampler2D s, vec3 p, float bias) { return texture(s, p.xy, bias); }
vec4 vx_shadow2DLod(sampler2D s, vec3 p, float lod) { return textureLod(s, p.xy, lod); }

// A graphics card gives the float nearest to a byte / 255, and filters in steps of 1/256 of a texel, so near a texel's
// centre it gives that texel alone. llvmpipe misses both by a rounding error, which spoils packed integers.
vec4 vx_exactBytes(vec4 texel) {
    vec4 bytes = floor(texel * 255.0 + 0.5);
    return mix(texel, bytes / 255.0, lessThan(abs(texel * 255.0 - bytes), bytes * 2e-7));
}
vec4 vx_exactTexel(sampler2D s, vec2 position, vec4 filtered, bool top_level) {
    vec2 inside = clamp(position, vec2(0.5), vec2(textureSize(s, 0)) - 0.5);
    bool centred = all(lessThan(abs(position - floor(inside) - 0.5), vec2(1.0 / 512.0)));
    return vx_exactBytes(centred && top_level ? texelFetch(s, ivec2(inside), 0) : filtered);
}
vec4 vx_textureExact(sampler2D s, vec2 p) {
    vec2 position = p * vec2(textureSize(s, 0));
    return vx_exactTexel(s, position, texture(s, p), all(lessThan(fwidth(position), vec2(1.01))));
}
vec4 vx_textureLodExact(sampler2D s, vec2 p, float lod) {
    return vx_exactTexel(s, p * vec2(textureSize(s, 0)), textureLod(s, p, lod), lod <= 0.0);
}
vec4 vx_texelFetchExact(sampler2D s, ivec2 p, int lod) { return vx_exactBytes(texelFetch(s, p, lod)); }

// Lookups with an offset that is not constant.
#define VX_SHIFT(level) (p.xy + vec2(offset) / vec2(textureSize(s, level)))
#define VX_OFFSET_LOOKUPS(Sampler, Texel) \
    Texel vx_textureOffset(Sampler s, vec2 p, ivec2 offset) { return texture(s, VX_SHIFT(0)); } \
    Texel vx_textureOffset(Sampler s, vec2 p, ivec2 offset, float bias) { return texture(s, VX_SHIFT(0), bias); } \
    Texel vx_textureLodOffset(Sampler s, vec2 p, float lod, ivec2 offset) { \
        return textureLod(s, VX_SHIFT(int(lod)), lod); \
    } \
    Texel vx_textureGradOffset(Sampler s, vec2 p, vec2 dx, vec2 dy, ivec2 offset) { \
        return textureGrad(s, VX_SHIFT(0), dx, dy); \
    } \
    Texel vx_texelFetchOffset(Sampler s, ivec2 p, int lod, ivec2 offset) { return texelFetch(s, p + offset, lod); }
VX_OFFSET_LOOKUPS(sampler2D, vec4)
VX_OFFSET_LOOKUPS(usampler2D, uvec4)
float vx_textureOffset(sampler2DShadow s, vec3 p, ivec2 offset) { return texture(s, vec3(VX_SHIFT(0), p.z)); }
float vx_textureLodOffset(sampler2DShadow s, vec3 p, float lod, ivec2 offset) {
    return textureLod(s, vec3(VX_SHIFT(int(lod)), p.z), lod);
}
vec4 vx_texelFetchOffset(sampler3D s, ivec3 p, int lod, ivec3 offset) { return texelFetch(s, p + offset, lod); }
vec4 vx_shadow2DOffset(sampler2DShadow s, vec3 p, ivec2 offset) { return vec4(vx_textureOffset(s, p, offset)); }

// Equal edges give a step.
#define VX_SMOOTHSTEP(Edge, T) \
    T vx_smoothstep(Edge low, Edge high, T x) { \
        T t = clamp((x - low) / (high - low + 1e-37), 0.0, 1.0); \
        return t * t * (3.0 - 2.0 * t); \
    }
VX_SMOOTHSTEP(float, float)
VX_SMOOTHSTEP(float, vec2)
VX_SMOOTHSTEP(float, vec3)
VX_SMOOTHSTEP(float, vec4)
VX_SMOOTHSTEP(vec2, vec2)
VX_SMOOTHSTEP(vec3, vec3)
VX_SMOOTHSTEP(vec4, vec4)

// For drivers below GLSL 4.00.
#define VX_FMA(T) T vx_fma(T a, T b, T c) { return a * b + c; }
VX_FMA(float)
VX_FMA(vec2)
VX_FMA(vec3)
VX_FMA(vec4)
