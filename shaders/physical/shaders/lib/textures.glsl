// Reads a Surface from what program/surface.vsh passes on, and the three textures.
#if !defined LIB_TEXTURES
#define LIB_TEXTURES
#include "/lib/blocks.glsl"
#include "/lib/debug.glsl"
#include "/lib/frame.glsl"
#include "/lib/parallax.glsl"

uniform sampler2D gtexture, normals, specular;
uniform vec4 entityColor;

in vec4 coordAndLight, tint;
flat in vec4 normalAndBlock, tangent;
#ifdef PARALLAX
flat in vec4 sprite;
#endif

int blockId() {
    return int(normalAndBlock.w);
}

vec3 fragmentPosition() {
    return screenToScene(vec3(gl_FragCoord.xy / screenSize(), gl_FragCoord.z));
}

// For textures that come without an _s map.
vec4 guessSpecular(vec3 albedo, float alpha) {
    int block = blockId();
    float glow = block == BLOCK_LIGHT ? 0.9 * smoothstep(0.4, 1.0, max(albedo.r, max(albedo.g, albedo.b))) : 0.0;
    return vec4(alpha < 0.9 ? 0.9 : 0.15, 0.04, block == BLOCK_LEAVES || isPlant(block) ? 0.8 : 0.1, glow);
}

// Block light has no direction, but it grows towards its source. Bumps that face that way get more of it.
float bumpedBlockLight(Surface surface, vec3 position) {
    vec3 acrossX = cross(dFdy(position), surface.faceNormal), acrossY = cross(surface.faceNormal, dFdx(position));
    vec3 growth = (dFdx(surface.light.x) * acrossX + dFdy(surface.light.x) * acrossY) /
                  max(dot(dFdx(position), acrossX), 1e-12);
    return saturate(surface.light.x * (1.0 + 0.16 * dot(surface.normal, growth) / (length(growth) + 0.02)));
}

Surface readSurface(vec3 position, out float alpha, out float height) {
    vec3 faceNormal = normalAndBlock.xyz;
    mat3 fromTangent = mat3(tangent.xyz, cross(tangent.xyz, faceNormal) * tangent.w, faceNormal);
    vec2 coord = coordAndLight.xy;
#if defined PARALLAX && defined TERRAIN
    vec2 alongX = dFdx(coord), alongY = dFdy(coord);
    float strength = isPlant(blockId()) || blockId() == BLOCK_LEAVES ? 0.0 : saturate(3.0 - length(position) / 8.0);
    coord = parallaxCoord(normals, coord, sprite, unit(position) * fromTangent, strength);
    vec4 color = textureGrad(gtexture, coord, alongX, alongY), normalMap = textureGrad(normals, coord, alongX, alongY);
    vec4 specularMap = textureGrad(specular, coord, alongX, alongY);
#else
    vec4 color = texture(gtexture, coord), normalMap = texture(normals, coord), specularMap = texture(specular, coord);
#endif

    Surface surface;
    surface.albedo = color.rgb * tint.rgb;
    surface.specular = specularMap.rgb == vec3(0.0) && fract(specularMap.a) == 0.0 ? guessSpecular(color.rgb, color.a)
                                                                                    : specularMap;
    surface.faceNormal = faceNormal;
    surface.normal = unit(fromTangent * tangentNormal(normalMap));
    surface.light = coordAndLight.zw;
    surface.light.x = bumpedBlockLight(surface, position);
    height = normalMap.a;
#ifdef TERRAIN
    // With separateAo, the vertex's alpha is the game's own occlusion.
    surface.occlusion = normalMap.b * tint.a * sqrt(tint.a);
    alpha = color.a;
#else
    surface.albedo = mix(surface.albedo, entityColor.rgb, entityColor.a);
    surface.occlusion = normalMap.b;
    alpha = color.a * tint.a;
#endif
    return surface;
}
#endif
