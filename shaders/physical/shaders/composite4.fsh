#version 330 compatibility
// Measures the scene's brightness, into a single pixel.
#include "/lib/camera.glsl"

/* RENDERTARGETS: 12 */
layout(location = 0) out vec4 brightness;

void main() {
    brightness = vec4(adaptEye());
}
