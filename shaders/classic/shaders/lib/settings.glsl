// The pack's options and buffers.

// Light
#define TORCH_LIGHT 0.4 // [0.2 0.3 0.4 0.5 0.6 0.8 1.0]
#define NIGHT_DARKNESS 0.8 // [0.0 0.4 0.6 0.7 0.8 0.9 1.0]
#define SUNLESS_LIGHT 0.25 // [0.0 0.1 0.15 0.2 0.25 0.3 0.4]
#define FOG

// Shadows
#define SHADOWS
#define SHADOW_STRENGTH 0.6 // [0.0 0.2 0.4 0.5 0.6 0.7 0.8 1.0]
#define SHADOW_NIGHT_FADE 0.6 // [0.0 0.2 0.4 0.6 0.8 1.0]
#define SHADOW_DISTORTION 0.85 // [0.0 0.5 0.7 0.8 0.85 0.9]
#define SHADOW_BIAS 0.001 // [0.0002 0.0005 0.001 0.002 0.004]
const int shadowMapResolution = 1024; // [512 1024 2048 4096]
const float sunPathRotation = -40.0; // [-60.0 -40.0 -20.0 0.0 20.0 40.0 60.0]
const bool shadowHardwareFiltering = true;

// Camera
#define BLOOM
#define BLOOM_STRENGTH 0.05 // [0.0 0.01 0.02 0.03 0.05 0.08 0.12]
#define GLOW_BLOOM 7.0 // [0.0 2.0 4.0 7.0 10.0 14.0]
#define SUNLESS_GLOW 0.1 // [0.0 0.03 0.1 0.3 1.0]
#define TORCH_BLOOM 14.0 // [0.0 4.0 7.0 14.0 20.0]
#define NIGHT_TINT 1.0 // [0.0 0.5 1.0 1.5 2.0]
#define EXPOSURE_ADAPTATION 0.7 // [0.0 0.3 0.5 0.7 0.8 0.9]
#define TONE_MAPPING
#define SATURATION 1.5 // [0.0 0.5 1.0 1.25 1.5 1.75 2.0]

// colortex0 is the picture, 1 the bloom source, 2 the block id and 3 the night; 4 and 5 are the blurred bloom.
/*
const int colortex1Format = RGBA16F;
const int colortex2Format = R32F;
const int colortex4Format = RGBA16F;
const int colortex5Format = RGBA16F;
*/
