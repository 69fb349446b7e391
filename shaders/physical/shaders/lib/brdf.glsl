// How a surface reflects light. N is the normal, L points to the light, V to the eye, and H lies halfway between them.
#if !defined LIB_BRDF
#define LIB_BRDF
#include "/lib/math.glsl"
#include "/lib/settings.glsl"

// Any smoother, and a highlight would be narrower than the sun.
const float MIN_ROUGHNESS = 0.07;

struct Reflectance {
    vec3 diffuse;
    vec3 specular;   // seen head on: F0
    float roughness; // perceptual: 1 - smoothness
};

Reflectance fromSpecularWorkflow(vec3 diffuse, vec3 specular, float smoothness) {
    return Reflectance(diffuse, specular, max(1.0 - smoothness, MIN_ROUGHNESS));
}

// A metal has no diffuse colour, and any other material has a grey specular one.
Reflectance fromMetallicWorkflow(vec3 base, float metalness, float smoothness) {
    return fromSpecularWorkflow(base * (1.0 - metalness), mix(vec3(0.04), base, metalness), smoothness);
}

vec3 fresnelSchlick(vec3 f0, float cosine) {
    return f0 + (1.0 - f0) * pow5(1.0 - cosine);
}

float diffuseDisney(float NdotL, float NdotV, float LdotH, float roughness) {
    float f90 = 0.5 + 2.0 * roughness * LdotH * LdotH;
    return (1.0 + (f90 - 1.0) * pow5(1.0 - NdotL)) * (1.0 + (f90 - 1.0) * pow5(1.0 - NdotV)) / PI;
}

// Here and below, `a` is the square of the roughness.
float distributionGgx(float NdotH, float a) {
    // (N.H)^2 (a^2 - 1) + 1, arranged so that a small `a` is not lost to rounding.
    return a * a / (PI * square(square(NdotH * a) + (1.0 - NdotH) * (1.0 + NdotH)));
}

// For comparison: Blinn-Phong, normalised, with the exponent that gives it the same peak as GGX.
float distributionBlinnPhong(float NdotH, float a) {
    return pow(max(NdotH, 1e-6), 2.0 / (a * a) - 2.0) / (PI * a * a);
}

float visibilitySmith(float NdotL, float NdotV, float a) {
    return 0.5 / max(NdotL * (NdotV * (1.0 - a) + a) + NdotV * (NdotL * (1.0 - a) + a), 1e-6);
}

// The radiance towards V for each unit of irradiance from L.
vec3 brdf(Reflectance surface, vec3 N, vec3 L, vec3 V) {
    vec3 H = unit(L + V);
    float NdotL = saturate(dot(N, L)), NdotV = saturate(dot(N, V));
    float NdotH = saturate(dot(N, H)), LdotH = saturate(dot(L, H));
    float a = square(surface.roughness);

#if SPECULAR_MODEL == 0
    float lobe = distributionGgx(NdotH, a) * visibilitySmith(NdotL, NdotV, a);
#else
    float lobe = distributionBlinnPhong(NdotH, a) / 4.0;
#endif
    // Only light that is reflected neither on its way in nor on its way out can be diffused.
    vec3 passed = (1.0 - fresnelSchlick(surface.specular, NdotL)) * (1.0 - fresnelSchlick(surface.specular, NdotV));
    return surface.diffuse * diffuseDisney(NdotL, NdotV, LdotH, surface.roughness) * passed +
           fresnelSchlick(surface.specular, LdotH) * lobe;
}

// The share of an even surrounding light that the specular term returns: Brian Karis's fit of its integral.
vec3 specularAlbedo(Reflectance surface, float NdotV) {
    vec4 fit = surface.roughness * vec4(-1.0, -0.0275, -0.572, 0.022) + vec4(1.0, 0.0425, 1.04, -0.04);
    float grazing = min(fit.x * fit.x, exp2(-9.28 * NdotV)) * fit.x + fit.y;
    return clamp(surface.specular * (fit.z - 1.04 * grazing) + fit.w + 1.04 * grazing, 0.0, 1.0);
}

vec3 diffuseAlbedo(Reflectance surface, float NdotV) {
    return surface.diffuse * (1.0 - specularAlbedo(surface, NdotV));
}
#endif
