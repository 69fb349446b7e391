// Views of one material channel each.
#if !defined LIB_DEBUG
#define LIB_DEBUG
#include "/lib/material.glsl"

vec3 debugColor(Surface surface, float height) {
    vec3 views[10] = vec3[](surface.albedo, surface.normal * 0.5 + 0.5, vec3(surface.specular.r),
                            toDisplay(reflectanceOf(surface).specular), vec3(emissionOf(surface)),
                            vec3(surface.occlusion), vec3(subsurfaceOf(surface)), vec3(porosityOf(surface)),
                            vec3(height), vec3(surface.light.x, 0.0, surface.light.y));
    return views[max(DEBUG_VIEW - 1, 0)];
}
#endif
