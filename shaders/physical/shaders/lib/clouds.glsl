// A layer of cumulus, marched through. Lengths are in blocks.
#if !defined LIB_CLOUDS
#define LIB_CLOUDS
#include "/lib/atmosphere.glsl"
#include "/lib/noise.glsl"
#include "/lib/sky_map.glsl"

const float CLOUD_BASE = 620.0, CLOUD_THICKNESS = 340.0;
const float CLOUD_TILE = 7500.0;
const float CLOUD_EXTINCTION = 0.035;

float heightInClouds(vec3 point) {
    return (point.y - CLOUD_BASE) / CLOUD_THICKNESS;
}

// Positive inside a cloud: heaps with flat bottoms, which narrow towards their tops.
float cloudShape(vec3 point) {
    float height = heightInClouds(point);
    float threshold = 0.76 - 0.28 * CLOUD_COVER - 0.25 * rainStrength;
    return noiseAt(point.xz / CLOUD_TILE).x - threshold - 0.27 * height * height - saturate(0.12 - height);
}

float cloudDensity(vec3 point) {
    return saturate(14.0 * (cloudShape(point) - 0.13 * (1.0 - solidNoise(point / 1900.0)) + 0.035));
}

// The share of the light that a point sends to the eye. Light that has scattered often goes deeper and spreads wider.
float cloudGlow(vec3 point, vec3 light, vec2 spread) {
    float depth = 45.0 * cloudDensity(point + 35.0 * light) + 150.0 * saturate(9.0 * cloudShape(point + 150.0 * light));
    return dot(spread, exp(-depth * CLOUD_EXTINCTION * vec2(1.0, 0.3)));
}

// The clouds' own light, and in alpha how much of the sky shows through. `offset` staggers the steps.
vec4 cloudsAlong(vec3 ray, vec3 air, int steps, float offset) {
    // The sun still reaches the clouds for a while after it has set.
    vec3 sun = sunDirection(), light = sun.y > -0.12 ? sun : -sun;
    vec3 direct = sun.y > -0.12 ? SUNLIGHT * transmittance(2.2, sun.y) : MOONLIGHT * 0.6;
    direct *= smoothstep(0.0, 0.04, abs(sun.y + 0.12)) * (1.0 - 0.93 * rainStrength);
    vec3 ambient = mix(airAt(UP), air, 0.35);
    ambient = mix(ambient, vec3(luminance(ambient)), 0.3);
    float cosine = dot(ray, light);
    vec2 spread = vec2(0.1 + 0.45 * phase(cosine, 0.7), 0.13 + 0.3 * phase(cosine, 0.3));

    // The layer bends down to the horizon.
    float rise = sqrt(ray.y * ray.y + 0.003), eye = min(cameraPosition.y, CLOUD_BASE - 100.0);
    vec3 climb = vec3(ray.x / rise, 1.0, ray.z / rise);
    vec3 start = vec3(cameraPosition.x + 2.5 * frameTimeCounter, eye, cameraPosition.z) + climb * (CLOUD_BASE - eye);
    float stride = CLOUD_THICKNESS / float(steps);

    vec4 sum = vec4(0.0, 0.0, 0.0, 1.0);
    for (int i = 0; i < steps && ray.y > 0.0 && sum.a > 0.01; i++) {
        vec3 point = start + climb * stride * (float(i) + offset);
        float opacity = 1.0 - exp(-cloudDensity(point) * CLOUD_EXTINCTION * stride / rise);
        vec3 color = direct * cloudGlow(point, light, spread) + ambient * (0.7 + 0.9 * heightInClouds(point));
        sum = vec4(sum.rgb + sum.a * opacity * color, sum.a * (1.0 - opacity));
    }
    float nearness = exp(-0.075 / rise) * smoothstep(0.0, 0.07, ray.y);
    return mix(vec4(0.0, 0.0, 0.0, 1.0), vec4(sum.rgb, saturate((sum.a - 0.01) / 0.99)), nearness);
}
#endif
