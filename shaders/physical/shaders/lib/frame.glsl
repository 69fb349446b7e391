// What the loader says about this frame, and the spaces that positions are in:
//   screen  x, y and depth, each from 0 to 1
//   view    blocks from the eye, which looks along -Z
//   scene   blocks from the eye, along the world's axes. All lighting is done here.
#if !defined LIB_FRAME
#define LIB_FRAME
#include "/lib/math.glsl"
#include "/lib/settings.glsl"

uniform mat4 gbufferModelView, gbufferModelViewInverse, gbufferProjection, gbufferProjectionInverse;
uniform vec3 cameraPosition, shadowLightPosition, fogColor;
uniform float viewWidth, viewHeight, far, frameTimeCounter, rainStrength;
uniform int isEyeInWater;

// These are worked out in shaders.properties.
uniform bool inNether, inEnd;
uniform float outdoors;      // the sky light at the eye, from 0 to 1
uniform vec3 sunDirection;   // in scene space
uniform vec3 lightDirection; // towards whichever of the sun and the moon casts shadows
uniform int sampleIndex;     // anti-aliasing averages frames, so each one samples differently
uniform vec2 screenJitter;   // how far this frame's geometry is shifted on the screen

const int IN_AIR = 0, IN_WATER = 1, IN_LAVA = 2;

vec2 screenSize() {
    return vec2(viewWidth, viewHeight);
}

vec4 jittered(vec4 clip) {
    return vec4(clip.xy + 2.0 * screenJitter * clip.w, clip.zw);
}

// One of 16 well-spread pairs of numbers from 0 to 1. Every 4x4 pixels hold them all, and every pixel meets them all
// in 16 frames, so a still picture ends with no noise.
vec2 dither(vec2 pixel) {
    int y = int(pixel.y), diagonal = int(pixel.x) ^ y;
    int bayer = (diagonal & 1) * 8 + (y & 1) * 4 + (diagonal & 2) + (y & 2) / 2;
    float index = float((bayer + 7 * sampleIndex) & 15) + 0.5;
    return vec2(index / 16.0, fract(index * 0.618034));
}

// The loader squeezes the hand into the middle of the depth range.
bool isHand(float depth) {
    return depth < 0.5 + 0.5 * MC_HAND_DEPTH;
}

vec3 screenToView(vec3 screen) {
    vec3 clip = vec3(screen.xy - screenJitter, screen.z) * 2.0 - 1.0;
    clip.z /= isHand(screen.z) ? MC_HAND_DEPTH : 1.0;
    vec4 view = gbufferProjectionInverse * vec4(clip, 1.0);
    return view.xyz / view.w;
}

vec3 viewToScreen(vec3 view) {
    vec4 clip = jittered(gbufferProjection * vec4(view, 1.0));
    return clip.xyz / clip.w * 0.5 + 0.5;
}

vec3 viewToScene(vec3 view) {
    return mat3(gbufferModelViewInverse) * view + gbufferModelViewInverse[3].xyz;
}

vec3 sceneToView(vec3 scene) {
    return mat3(gbufferModelView) * scene + gbufferModelView[3].xyz;
}

vec3 screenToScene(vec3 screen) {
    return viewToScene(screenToView(screen));
}

// Blocks in front of the eye.
float linearDepth(float depth) {
    return gbufferProjection[3].z / (depth * 2.0 - 1.0 + gbufferProjection[2].z);
}

bool isOnScreen(vec2 screen) {
    return screen == clamp(screen, 0.0, 1.0);
}
#endif
