#version 120
#include "/lib/common.glsl"
#include "/lib/dimension.glsl"

uniform ivec2 eyeBrightnessSmooth;
uniform int worldTime;

varying vec2 texcoord;
varying vec3 tintAndExposure;

// The eye opens up where there is a sky, and it is out of sight.
float exposure() {
    float sky = hasSkylight ? float(eyeBrightnessSmooth.y) / 240.0 : 1.0;
    float cubed = sky * sky * sky;
    return 1.0 / mix(1.0, cubed * cubed, EXPOSURE_ADAPTATION);
}

void main() {
    gl_Position = ftransform();
    texcoord = gl_MultiTexCoord0.xy;
    tintAndExposure = mix(vec3(1.0), vec3(0.85, 0.92, 1.1), NIGHT_TINT * nightAt(worldTime)) * exposure();
}
