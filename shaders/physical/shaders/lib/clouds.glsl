// A layer of cumulus, marched through. Lengths are in blocks.
#if !defined LIB_CLOUDS
#define LIB_CLOUDS
#include "/lib/atmosphere.glsl"
#include "/lib/noise.glsl"
#include "/lib/sky_map.glsl"

const float CLOUD_BASE = 700.0, CLOUD_THICKNESS = 330.0, CIRRUS_HEIGHT = 3000.0;
const float CLOUD_TILE = 10000.0;
const float CLOUD_EXTINCTION = 0.03;

float heightInClouds(vec3 point) {
    return (point.y - CLOUD_BASE) / CLOUD_THICKNESS;
}

// Positive inside a cloud: heaps with flat bottoms, which narrow towards their tops.
float cloudShape(vec3 point, float cover) {
    float height = heightInClouds(point);
    return noiseAt(point.xz / CLOUD_TILE).x + cover - 0.24 * height * height - saturate(0.1 - height);
}

float cloudDensity(vec3 point, float cover) {
    float billows = 0.17 * solidNoise(point / 2600.0) + 0.09 * solidNoise(point / 830.0);
    return saturate(13.0 * (cloudShape(point, cover) + billows - 0.12));
}

// How much of the sky the high, thin streaks hide.
float cirrus(vec3 point) {
    vec2 place = point.xz * mat2(0.8, 0.6, -0.6, 0.8) / 40000.0;
    float patches = noiseAt(0.6 * place).w;
    return 0.3 * smoothstep(0.48, 0.8, patches) * square(noiseAt(place * vec2(0.9, 5.0) + 0.25 * patches).w);
}

// The share of the light that a point sends to the eye. Light that has scattered often goes deeper and spreads wider.
float cloudGlow(vec3 point, float cover, vec3 light, vec2 spread) {
    float depth = 50.0 * cloudDensity(point + 40.0 * light, cover) +
                  130.0 * saturate(8.0 * cloudShape(point + 160.0 * light, cover));
    return dot(spread, exp(-depth * CLOUD_EXTINCTION * vec2(1.0, 0.25)));
}

// The clouds' own light, and in alpha how much of the sky shows through. `offset` staggers the steps.
vec4 cloudsAlong(vec3 ray, vec3 air, float offset) {
    // The sun still reaches the clouds for a while after it has set.
    vec3 sun = sunDirection, light = sun.y > -0.12 ? sun : -sun;
    vec3 direct = sun.y > -0.12 ? SUNLIGHT * transmittance(1.2, sun.y) : MOONLIGHT * 0.6;
    direct *= smoothstep(0.0, 0.04, abs(sun.y + 0.12)) * (1.0 - 0.93 * rainStrength);
    vec3 ambient = mix(airAt(UP), air, 0.35);
    ambient = mix(ambient, vec3(luminance(ambient)), 0.3);
    float cosine = dot(ray, light);
    vec2 spread = vec2(0.1 + 0.45 * phase(cosine, 0.7), 0.075 + 0.3 * phase(cosine, 0.3));

    // The land always gets direct light, so the clouds part where it comes from.
    float cover = 0.28 * CLOUD_COVER - 0.845 + mix(-0.17 * exp(70.0 * (cosine - 1.0)), 0.27, rainStrength);

    // The layer bends down to the horizon.
    float rise = sqrt(ray.y * ray.y + 0.003), eye = min(cameraPosition.y, CLOUD_BASE - 100.0);
    vec3 climb = vec3(ray.x / rise, 1.0, ray.z / rise);
    vec3 start = vec3(cameraPosition.x + 2.5 * frameTimeCounter, eye, cameraPosition.z) + climb * (CLOUD_BASE - eye);
    float stride = CLOUD_THICKNESS / max(float(CLOUD_STEPS), 1.0);

    vec4 sum = vec4(0.0, 0.0, 0.0, 1.0);
    for (int i = 0; i < CLOUD_STEPS && ray.y > 0.0 && sum.a > 0.01; i++) {
        vec3 point = start + climb * stride * (float(i) + offset);
        float opacity = 1.0 - exp(-cloudDensity(point, cover) * CLOUD_EXTINCTION * stride / rise);
        vec3 color = direct * cloudGlow(point, cover, light, spread) +
                     ambient * (0.7 - 0.3 * rainStrength + 0.9 * heightInClouds(point));
        sum = vec4(sum.rgb + sum.a * opacity * color, sum.a * (1.0 - opacity));
    }
    float veil = CLOUD_STEPS > 0 ? cirrus(start + climb * CIRRUS_HEIGHT) : 0.0;
    sum = vec4(sum.rgb + sum.a * veil * (direct * (spread.x + spread.y) + ambient), sum.a * (1.0 - veil));

    float nearness = exp(-0.075 / rise) * smoothstep(0.0, 0.07, ray.y) * float(!inNether && !inEnd);
    return mix(vec4(0.0, 0.0, 0.0, 1.0), vec4(sum.rgb, saturate((sum.a - 0.01) / 0.99)), nearness);
}
#endif
