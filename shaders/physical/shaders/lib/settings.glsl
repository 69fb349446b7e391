// The pack's options. The defaults are the MEDIUM profile.
#if !defined LIB_SETTINGS
#define LIB_SETTINGS

// Materials
#define SPECULAR_MODEL 0 // [0 1]
#define NORMAL_STRENGTH 1.0 // [0.0 0.5 1.0 1.5 2.0]
#define EMISSION_STRENGTH 1.0 // [0.5 1.0 1.5 2.0]
//#define PARALLAX
#define REFLECTION_STEPS 20 // [0 10 20 40]
#define DEBUG_VIEW 0 // [0 1 2 3 4 5 6 7 8 9 10]

// Light
#define BLOCK_LIGHT_STRENGTH 1.0 // [0.5 0.75 1.0 1.5 2.0]
#define MINIMUM_LIGHT 1.0 // [0.0 0.5 1.0 2.0 4.0]
#define OCCLUSION_SAMPLES 4 // [0 4 8]
#define HAND_LIGHT

// Shadows
const int shadowMapResolution = 1536; // [1024 1536 2048 3072 4096]
const float shadowDistance = 112.0; // [64.0 112.0 160.0 256.0]
#define SHADOW_SAMPLES 4 // [2 4 8 16]
#define SHADOW_SOFTNESS 1.0 // [0.0 0.5 1.0 2.0 4.0]
#define COLORED_SHADOWS
#define CONTACT_SHADOWS

// Sky
const float sunPathRotation = -20.0; // [-60.0 -40.0 -30.0 -20.0 0.0 20.0 30.0 40.0 60.0]
#define CLOUD_STEPS 20 // [0 10 20 40]
#define CLOUD_COVER 1.0 // [0.6 0.8 1.0 1.2 1.4]
#define HAZE 1.0 // [0.0 0.5 1.0 2.0 4.0]
#define SHAFT_STEPS 8 // [0 8 16 32]

// World
#define WAVING_PLANTS
#define WAVE_HEIGHT 1.0 // [0.0 0.5 1.0 1.5 2.0]
#define WATER_CLARITY 1.0 // [0.5 0.75 1.0 1.5 2.0]
#define WET_SURFACES

// Camera
#define ANTI_ALIASING
#define BLOOM_STRENGTH 1.0 // [0.0 0.5 1.0 1.5 2.0]
#define EXPOSURE 0.0 // [-2.0 -1.0 -0.5 0.0 0.5 1.0 2.0]
#define SATURATION 1.0 // [0.0 0.8 0.9 1.0 1.1 1.2]
#endif
