// What a surface mirrors: the scene where a ray finds it on the screen, and otherwise the sky.
#if !defined LIB_REFLECTIONS
#define LIB_REFLECTIONS
#include "/lib/environment.glsl"
#include "/lib/lighting.glsl"
#include "/lib/water.glsl"

// Anything rougher reflects only the blurred sky. A metal has no other colour, so it is worth tracing for longer.
float roughestMirror(Surface surface) {
    return metalOf(surface) < 0 ? 0.45 : 1.0;
}

// Marches across the screen, where depth changes linearly. Gives the place that is hit, and how far to trust it.
vec3 traceScreen(vec3 view, vec3 direction, int steps, float offset) {
    // A ray that comes towards the eye must stop short of it.
    float reach = direction.z > 0.0 ? min(-0.9 * view.z / direction.z, far) : 2.0 * far;
    vec3 start = viewToScreen(view), path = viewToScreen(view + direction * reach) - start;
    vec2 room = abs(step(0.0, path.xy) - start.xy) / max(abs(path.xy), 1e-6);
    path *= min(min(room.x, room.y), 1.0);

    // The ray steps on until it is just behind something, then halves the last step a few times.
    const int REFINEMENTS = 5;
    float before = 0.0, after = -1.0, gap = 0.0;
    for (int i = 0, last = steps; i < last; i++) {
        float along = after < 0.0 ? square((float(i) + 0.5 + 0.5 * offset) / float(steps)) : 0.5 * (before + after);
        vec3 point = start + path * along;
        float depth = textureLod(depthtex1, point.xy, 0.0).r;
        // What stands well in front of the whole step only hides the ray, and does not stop it.
        float nearest = linearDepth(min(start.z + path.z * before, point.z));
        if (depth < min(point.z, 1.0) && linearDepth(depth) > 0.75 * nearest) {
            last = after < 0.0 ? i + 1 + REFINEMENTS : last;
            after = along;
            gap = linearDepth(min(point.z, 1.0)) / linearDepth(depth) - 1.0;
        } else {
            before = along;
        }
    }
    vec2 hit = start.xy + path.xy * after, margin = min(hit, 1.0 - hit);
    return vec3(hit, after < 0.0 ? 0.0 : saturate(2.0 - 3.0 * gap) * saturate(30.0 * margin.y + 0.2));
}

// The radiance that arrives along the mirror direction. `scene` is the picture to look in.
vec3 mirroredLight(sampler2D scene, Surface surface, float roughness, vec3 position, float depth) {
    vec3 ray = unit(position), mirrored = reflect(ray, surface.normal);
    // Sky light fades the sky out, so that caves do not mirror it.
    vec3 sky = skySpecular(mirrored, roughness) * (isEyeInWater == IN_WATER ? 4.0 * WATER_ALBEDO : vec3(1.0));
    vec3 light = sky * square(skyShare(surface.light.y)) + localLight(surface, position);
    // Leaves hide the sky from one another.
    light *= square(surface.occlusion) * (1.0 - 0.8 * subsurfaceOf(surface) * saturate(2.0 * roughness));
#if REFLECTION_STEPS > 0
    // Each frame follows another ray of the lobe. None may dive under the face.
    vec2 jitter = dither(gl_FragCoord.xy);
    vec3 facet = basisAround(surface.normal) * facetNormal(0.7 * onDisc(0, 1, jitter), roughness);
    vec3 direction = reflect(ray, facet);
    direction += surface.faceNormal * max(0.02 - dot(direction, surface.faceNormal), 0.0);

    vec3 view = sceneToView(position + surface.faceNormal * 0.003 * length(position));
    int steps = roughness < roughestMirror(surface) && !isHand(depth) ? REFLECTION_STEPS : 0;
    vec3 hit = traceScreen(view, mat3(gbufferModelView) * direction, steps, jitter.x);
    float trust = hit.z * saturate(10.0 * (roughestMirror(surface) - roughness));
    light = trust > 0.0 ? mix(light, min(textureLod(scene, hit.xy, 0.0).rgb, 8.0), trust) : light;
#endif
    return light;
}
#endif
