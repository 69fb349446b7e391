// Sunlight and moonlight scattered by air (Rayleigh) and by dust (Mie). Lengths are in kilometres.
#if !defined LIB_ATMOSPHERE
#define LIB_ATMOSPHERE
#include "/lib/frame.glsl"

const float PLANET_RADIUS = 6371.0;
const float GROUND_ALTITUDE = 0.4;
const float AIR_HEIGHT = 8.0, DUST_HEIGHT = 1.4; // each thins by a factor of e over this
const vec3 AIR_SCATTERING = vec3(0.0050, 0.0130, 0.0331);
const vec3 OZONE_ABSORPTION = vec3(0.0016, 0.0034, 0.0002);
const float DUST_SCATTERING = 0.006;

// Irradiance above the air. The real moon is 400,000 times fainter than the sun, which no screen could show.
const vec3 SUNLIGHT = vec3(6.0, 5.5, 4.8);
const vec3 MOONLIGHT = vec3(0.045, 0.08, 0.17);
const vec3 END_LIGHT = vec3(0.42, 0.36, 0.46);

// How much of a gas lies along a ray out to space: Christian Schueler's approximation of the Chapman function.
float columnToSpace(float altitude, float cosZenith, float height) {
    float radius = (PLANET_RADIUS + altitude) / height, level = sqrt(0.5 * PI * radius);
    float rising = level / ((level - 1.0) * abs(cosZenith) + 1.0) * exp(-altitude / height);
    float lowest = radius * sqrt(saturate(1.0 - cosZenith * cosZenith)) - PLANET_RADIUS / height;
    return height * (cosZenith >= 0.0 ? rising : 2.0 * level * exp(min(-lowest, 20.0)) - rising);
}

vec3 extinction(float air, float dust) {
    return (AIR_SCATTERING + OZONE_ABSORPTION) * air + DUST_SCATTERING * dust;
}

// The game's sun sets in a minute, so a low one is reddened early, or the sunset would be over at once.
vec3 transmittance(float altitude, float cosZenith) {
    cosZenith *= mix(0.19, 0.62, smoothstep(0.08, 0.95, cosZenith));
    return exp(-extinction(columnToSpace(altitude, cosZenith, AIR_HEIGHT),
                           columnToSpace(altitude, cosZenith, DUST_HEIGHT)));
}

// What reaches the ground from lightDirection. It fades at the horizon, where the sun and moon change places.
vec3 lightAtGround() {
    float height = lightDirection.y;
    vec3 light = sunDirection.y > 0.0 ? SUNLIGHT * transmittance(GROUND_ALTITUDE, height) : MOONLIGHT;
    light *= smoothstep(0.0, 0.05, height) * (1.0 - 0.96 * rainStrength);
    return inNether ? vec3(0.0) : inEnd ? END_LIGHT : light;
}

// The sky's radiance along a rising ray, for a light of unit strength.
vec3 scatteredLight(vec3 ray, vec3 light) {
    const int STEPS = 12;
    // The sky is made brighter than life, as the eye remembers it.
    const float AIR_GAIN = 2.1;
    // This stands in for light that is scattered more than once, which keeps the top of a sunset blue.
    const vec3 SKY_GLOW = vec3(0.013, 0.037, 0.066);

    float cosine = dot(ray, light);
    vec3 airSpread = AIR_GAIN * AIR_SCATTERING * 3.0 / (16.0 * PI) * (1.2 + 0.6 * cosine * cosine);
    float dustSpread = DUST_SCATTERING * (0.5 * phase(cosine, 0.78) + 1.1 * phase(cosine, 0.45));

    float foot = PLANET_RADIUS * ray.y, reach = sqrt(foot * foot + 2.0 * PLANET_RADIUS * 50.0) - foot;
    vec3 sum = vec3(0.0), clearness = vec3(1.0);
    for (int i = 0; i < STEPS; i++) {
        // Steps lengthen as the air thins.
        float along = (float(i) + 0.5) / float(STEPS), stride = 2.0 * along * reach / float(STEPS);
        vec3 point = UP * (PLANET_RADIUS + GROUND_ALTITUDE) + ray * reach * along * along;
        float altitude = length(point) - PLANET_RADIUS;
        float air = exp(-altitude / AIR_HEIGHT) * stride, dust = exp(-altitude / DUST_HEIGHT) * stride;

        vec3 halfLoss = exp(-0.5 * extinction(air, dust));
        float cosZenith = dot(normalize(point), light);
        vec3 once = transmittance(0.5 * altitude, cosZenith) * (airSpread * air + dustSpread * dust);
        vec3 often = SKY_GLOW * AIR_SCATTERING * air * square(smoothstep(-0.36, 0.42, cosZenith));
        sum += clearness * halfLoss * (once + often);
        clearness *= halfLoss * halfLoss;
    }
    return sum;
}

vec3 overworldAir(vec3 ray) {
    const vec3 AIRGLOW = vec3(0.0011, 0.0017, 0.0036);
    vec3 sun = sunDirection;
    // Below the horizon, where no land hides it, the sky deepens again.
    ray = normalize(vec3(ray.x, max(ray.y, -0.4 * ray.y) + 0.035, ray.z));
    vec3 clear = SUNLIGHT * scatteredLight(ray, sun) + MOONLIGHT * 0.6 * scatteredLight(ray, -sun) +
                 AIRGLOW * (1.0 + 2.0 * pow5(1.0 - ray.y));
    vec3 overcast = vec3(0.16, 0.2, 0.26) * (0.03 + square(smoothstep(-0.25, 0.6, sun.y)));
    return mix(clear, overcast, 0.95 * rainStrength);
}

// The sky of any dimension, without clouds or stars.
vec3 airRadiance(vec3 ray) {
    if (inNether)
        return (toLinear(fogColor) * 2.0 + vec3(0.1, 0.036, 0.014)) * (1.0 - 0.7 * ray.y);
    if (inEnd)
        return mix(vec3(0.006, 0.004, 0.014), vec3(0.03, 0.014, 0.055), pow5(1.0 - abs(ray.y)));
    return overworldAir(ray);
}
#endif
