// What lies beyond the air: the sun, the moon, stars, and the End's nebula.
#if !defined LIB_HEAVENS
#define LIB_HEAVENS
#include "/lib/atmosphere.glsl"
#include "/lib/noise.glsl"

uniform int moonPhase;

// Both are several times their real size, in radians.
const float SUN_RADIUS = 0.024, MOON_RADIUS = 0.032;

vec3 sunDisc(vec3 ray, vec3 sun) {
    float fromCenter = distance(ray, sun) / SUN_RADIUS;
    return SUNLIGHT * (30.0 * (1.0 - smoothstep(0.8, 1.0, fromCenter)) + 1.5 * exp(-0.9 * fromCenter));
}

// A ball lit from the side that its phase gives. Alpha is how much it hides.
vec4 moonDisc(vec3 ray, vec3 moon) {
    float fromCenter = distance(ray, moon) / MOON_RADIUS, cover = 1.0 - smoothstep(0.93, 1.0, fromCenter);
    vec2 point = (ray * basisAround(moon)).xy / MOON_RADIUS;
    vec2 facing = vec2(sqrt(saturate(1.0 - dot(point, point))), point.x);
    float lit = smoothstep(-0.05, 0.2, dot(facing, onCircle(TAU * float(moonPhase) / 8.0)));
    float seas = mix(0.35, 1.0, smoothstep(0.35, 0.6, noiseAt(0.3 + 0.12 * point).w));
    return vec4(vec3(0.42, 0.47, 0.58) * (cover * seas * (0.01 + lit) + 0.06 * exp(-0.6 * fromCenter)), cover);
}

// Space is cut into cells, a few of which hold a star.
vec3 stars(vec3 ray) {
    const float CELLS = 110.0;
    ivec3 cell = ivec3(floor(ray * CELLS));
    vec3 luck = hash(cell), center = vec3(cell) + 0.3 + 0.4 * hash(cell.yzx);
    float glow = square(saturate(1.0 - distance(ray, normalize(center)) * CELLS / 0.36));
    return mix(vec3(0.6, 0.75, 1.0), vec3(1.0, 0.85, 0.7), luck.y) * glow * step(luck.x, 0.06) *
           (0.02 + 0.5 * square(pow5(luck.z)));
}

// A band of glowing dust round the sky, across `axis`.
float galaxy(vec3 ray, vec3 axis, float width) {
    float dust = 0.6 * solidNoise(0.13 * ray) + 0.4 * solidNoise(0.42 * ray);
    return exp(-square(dot(ray, axis) / width)) * square(saturate(2.2 * dust - 0.25));
}

vec3 heavensAlong(vec3 ray) {
    vec3 sun = sunDirection;
    // The stars turn with the sun, about the axis of its path.
    vec3 pole = vec3(0.0, onCircle(radians(sunPathRotation)).yx);
    vec3 fixedRay = inEnd ? ray : ray * mat3(sun, cross(pole, sun), pole);
    float dust = galaxy(fixedRay, normalize(vec3(0.45, 0.75, 0.5)), inEnd ? 0.4 : 0.2);
    vec3 deepSky = stars(fixedRay);
    if (inEnd)
        return deepSky + dust * mix(vec3(0.012, 0.009, 0.05), vec3(0.09, 0.03, 0.1), saturate(dust));

    vec4 moon = moonDisc(ray, -sun);
    deepSky = (deepSky + dust * vec3(0.006, 0.007, 0.012)) * (1.0 - moon.a) * (1.0 - smoothstep(-0.2, 0.0, sun.y));
    vec3 sum = deepSky + moon.rgb + sunDisc(ray, sun) * transmittance(GROUND_ALTITUDE, ray.y);
    return inNether ? vec3(0.0) : sum * smoothstep(0.0, 0.03, ray.y) * (1.0 - rainStrength);
}
#endif
