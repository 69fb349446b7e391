// A fullscreen pass that needs the lights. They are the same for every pixel, so they are worked out here.
#include "/lib/atmosphere.glsl"
#include "/lib/environment.glsl"

out vec2 screen;
flat out vec3 directLight;
flat out vec3 skyHarmonics[9];

void main() {
    gl_Position = ftransform();
    screen = gl_MultiTexCoord0.xy;
    directLight = lightAtGround();
    skyHarmonics = readHarmonics();
}
