// Water, glass and the like, lit as they are drawn. The colour comes out multiplied by its alpha.
#include "/lib/haze.glsl"
#include "/lib/rain.glsl"
#include "/lib/reflections.glsl"
#include "/lib/shadows.glsl"
#include "/lib/textures.glsl"

flat in vec3 skyLight;

/* RENDERTARGETS: 0 */
layout(location = 0) out vec4 color;

void makeWater(inout Surface surface, vec3 position) {
    vec3 world = position + cameraPosition, face = surface.faceNormal;
    float slant = max(abs(dot(unit(position), face)), 0.02), footprint = length(position) / (viewHeight * slant);
    bool isLevel = abs(face.y) > 0.5;
    vec2 point = isLevel ? world.xz : vec2(3.0 * (world.x + world.z), world.y + 4.0 * frameTimeCounter);
    vec2 slope = waveSlope(point, footprint);
    slope += rippleSlope(point) * skyShare(surface.light.y) * saturate(1.0 - 8.0 * footprint);

    // At a slant, the far sides of waves are hidden.
    slope *= saturate(0.3 + 4.0 * slant);
    surface.normal = normalize(face + (isLevel ? vec3(slope.x, 0.0, slope.y) : 3.0 * slope.xyx));
    surface.specular = vec4(0.93 - 0.07 * saturate(footprint), WATER_F0, 0.0, 0.0);
    surface.occlusion = 1.0;
    // Falling water is white with air.
    float foam = isLevel ? 0.0 : smoothstep(0.0, 0.8, noiseAt(point / vec2(24.0, 60.0)).y);
    surface.albedo = vec3(0.75, 0.87, 0.95) * foam;
}

// What is seen through water: the opaque scene, bent by the waves and, from above, dimmed by the depth.
vec3 refractedLight(Surface surface, vec3 position, vec3 shadow, vec3 ambient) {
    vec2 screen = gl_FragCoord.xy / screenSize();
    float front = linearDepth(gl_FragCoord.z), gap = linearDepth(textureLod(depthtex1, screen, 0.0).r) - front;
    vec2 bend = (mat3(gbufferModelView) * (surface.normal - surface.faceNormal)).xy;
    vec2 bent = screen + bend * 0.55 * min(gap, 2.5) / (front + 1.0);
    float bentGap = linearDepth(textureLod(depthtex1, bent, 0.0).r) - front;
    // What stands in front of the water must not show in it.
    bool isBehind = bentGap > 0.0 && isOnScreen(bent);
    vec3 behind = textureLod(colortex9, isBehind ? bent : screen, 0.0).rgb;
    if (isEyeInWater == IN_WATER)
        return behind;

    // A waterfall is thin, however far away the land behind it is.
    float blocks = max(isBehind ? bentGap : gap, 0.0) * length(position) / front;
    blocks = abs(surface.faceNormal.y) > 0.5 ? blocks : min(blocks, 3.0);
    vec3 direct = directLight * (0.4 + 0.6 * shadow) * skyShare(surface.light.y) * lightDirection.y / PI;
    return mix(WATER_ALBEDO * (ambient + direct), behind, waterTransmittance(blocks));
}

// From below, light at a low angle cannot leave the water at all.
float waterFresnel(float NdotV) {
    float leaving = sqrt(saturate(1.0 - square(WATER_INDEX) * (1.0 - NdotV * NdotV)));
    return fresnelSchlick(vec3(WATER_F0), isEyeInWater == IN_WATER ? leaving : NdotV).x;
}

void main() {
    vec3 position = fragmentPosition();
    float alpha, height;
    Surface surface = readSurface(position, alpha, height);
    bool isWater = blockId() == BLOCK_WATER;
    if (alpha < 0.004)
        discard;
#if DEBUG_VIEW != 0
    color = vec4(debugColor(surface, height), 1.0);
#else
    if (isWater) {
        makeWater(surface, position);
        alpha = 1.0;
    }

    // Alpha thins the body of the material, but not the reflection off its face.
    Reflectance reflectance = reflectanceOf(surface);
    reflectance.diffuse *= alpha;
    vec3 shadow = vec3(hardShadow(position + surface.faceNormal * (0.06 + 0.006 * length(position))));
    vec3 ambient = ambientLight(surface, position, skyLight);
    vec3 light = shade(surface, reflectance, position, shadow, ambient);

    float NdotV = saturate(-dot(surface.normal, unit(position)));
    vec3 mirror = isWater ? vec3(waterFresnel(NdotV)) : specularAlbedo(reflectance, NdotV);
    if (isWater)
        light += refractedLight(surface, position, shadow, ambient) * (1.0 - mirror) * (1.0 - surface.albedo.g);
    light += mirror * mirroredLight(colortex9, surface, reflectance.roughness, position, gl_FragCoord.z);

    alpha = mix(alpha, 1.0, mirror.g);
    color = vec4(throughHaze(vec4(light, alpha), position), alpha);
#endif
}
