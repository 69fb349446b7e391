// Every uniform that the host supplies, and the struct that holds their values under their GLSL names.
#pragma once

#include "scene/uniforms.h"

#include <cglm/types-struct.h>

typedef struct {
    int32_t x, y;
} Int2;
typedef struct {
    int32_t x, y, z;
} Int3;
typedef struct {
    int32_t x, y, z, w;
} Int4;

// X(type, name, when it changes). STEADY values hold for a frame, and for a still scene; RUNNING ones follow the clock;
// DRAW ones are set by the renderer for each draw, as are the BUILT_IN ones of shaders/host/common.glsl.
// One that is never assigned stays zero, which is its value for a player to whom nothing is happening.
// clang-format off
#define HOST_UNIFORMS(X) \
    /* Camera */ \
    X(MAT4, gbufferModelView, STEADY) \
    X(MAT4, gbufferModelViewInverse, STEADY) \
    X(MAT4, gbufferPreviousModelView, STEADY) \
    X(MAT4, gbufferProjection, STEADY) \
    X(MAT4, gbufferProjectionInverse, STEADY) \
    X(MAT4, gbufferPreviousProjection, STEADY) \
    X(MAT4, shadowModelView, STEADY) \
    X(MAT4, shadowModelViewInverse, STEADY) \
    X(MAT4, shadowProjection, STEADY) \
    X(MAT4, shadowProjectionInverse, STEADY) \
    X(VEC3, cameraPosition, STEADY) \
    X(IVEC3, cameraPositionInt, STEADY) \
    X(VEC3, cameraPositionFract, STEADY) \
    X(VEC3, previousCameraPosition, STEADY) \
    X(IVEC3, previousCameraPositionInt, STEADY) \
    X(VEC3, previousCameraPositionFract, STEADY) \
    X(FLOAT, eyeAltitude, STEADY) \
    X(VEC3, upPosition, STEADY) \
    X(FLOAT, near, STEADY) \
    X(FLOAT, far, STEADY) \
    X(FLOAT, centerDepthSmooth, STEADY) \
    /* Screen and clock */ \
    X(FLOAT, viewWidth, STEADY) \
    X(FLOAT, viewHeight, STEADY) \
    X(FLOAT, aspectRatio, STEADY) \
    X(FLOAT, screenBrightness, STEADY) \
    X(BOOL, hideGUI, STEADY) \
    X(INT, currentColorSpace, STEADY) \
    X(INT, textureFilteringMode, STEADY) \
    X(INT, frameCounter, RUNNING) \
    X(FLOAT, frameTime, RUNNING) \
    X(FLOAT, frameTimeCounter, RUNNING) \
    X(IVEC3, currentDate, STEADY) \
    X(IVEC3, currentTime, STEADY) \
    X(IVEC2, currentYearTime, STEADY) \
    X(FLOAT, pi, STEADY) \
    /* Sky and weather */ \
    X(INT, worldTime, RUNNING) \
    X(INT, worldDay, STEADY) \
    X(INT, moonPhase, STEADY) \
    X(FLOAT, sunAngle, RUNNING) \
    X(FLOAT, shadowAngle, RUNNING) \
    X(VEC3, sunPosition, RUNNING) \
    X(VEC3, moonPosition, RUNNING) \
    X(VEC3, shadowLightPosition, RUNNING) \
    X(VEC3, skyColor, STEADY) \
    X(VEC3, fogColor, STEADY) \
    X(FLOAT, cloudHeight, STEADY) \
    X(FLOAT, cloudTime, RUNNING) \
    X(FLOAT, rainStrength, STEADY) \
    X(FLOAT, thunderStrength, STEADY) \
    X(FLOAT, wetness, STEADY) \
    X(VEC4, lightningBoltPosition, STEADY) \
    X(VEC3, endFlashPosition, STEADY) \
    X(FLOAT, endFlashIntensity, STEADY) \
    X(FLOAT, previousEndFlashIntensity, STEADY) \
    /* Biome and dimension */ \
    X(INT, biome, STEADY) \
    X(INT, biome_category, STEADY) \
    X(INT, biome_precipitation, STEADY) \
    X(FLOAT, temperature, STEADY) \
    X(FLOAT, rainfall, STEADY) \
    X(FLOAT, ambientLight, STEADY) \
    X(INT, bedrockLevel, STEADY) \
    X(INT, heightLimit, STEADY) \
    X(INT, logicalHeightLimit, STEADY) \
    X(INT, seaLevel, STEADY) \
    X(BOOL, hasCeiling, STEADY) \
    X(BOOL, hasSkylight, STEADY) \
    /* Player */ \
    X(INT, isEyeInWater, STEADY) \
    X(IVEC2, eyeBrightness, STEADY) \
    X(IVEC2, eyeBrightnessSmooth, STEADY) \
    X(VEC3, eyePosition, STEADY) \
    X(VEC3, relativeEyePosition, STEADY) \
    X(VEC3, playerLookVector, STEADY) \
    X(VEC3, playerBodyVector, STEADY) \
    X(BOOL, firstPersonCamera, STEADY) \
    X(BOOL, isSpectator, STEADY) \
    X(BOOL, isRightHanded, STEADY) \
    X(INT, heldItemId, STEADY) \
    X(INT, heldItemId2, STEADY) \
    X(INT, heldBlockLightValue, STEADY) \
    X(INT, heldBlockLightValue2, STEADY) \
    X(VEC3, heldBlockLightColor, STEADY) \
    X(VEC3, heldBlockLightColor2, STEADY) \
    X(INT, currentSelectedBlockId, STEADY) \
    X(VEC3, currentSelectedBlockPos, STEADY) \
    X(FLOAT, nightVision, STEADY) \
    X(FLOAT, blindness, STEADY) \
    X(FLOAT, darknessFactor, STEADY) \
    X(FLOAT, darknessLightFactor, STEADY) \
    X(INT, bossBattle, STEADY) \
    X(FLOAT, playerMood, STEADY) \
    X(FLOAT, constantMood, STEADY) \
    X(FLOAT, currentPlayerHealth, STEADY) \
    X(FLOAT, maxPlayerHealth, STEADY) \
    X(FLOAT, currentPlayerHunger, STEADY) \
    X(FLOAT, maxPlayerHunger, STEADY) \
    X(FLOAT, currentPlayerAir, STEADY) \
    X(FLOAT, maxPlayerAir, STEADY) \
    X(FLOAT, currentPlayerArmor, STEADY) \
    X(FLOAT, maxPlayerArmor, STEADY) \
    X(BOOL, is_alive, STEADY) \
    X(BOOL, is_on_ground, STEADY) \
    X(BOOL, is_in_water, STEADY) \
    X(BOOL, is_in_lava, STEADY) \
    X(BOOL, is_wet, STEADY) \
    X(BOOL, is_burning, STEADY) \
    X(BOOL, is_child, STEADY) \
    X(BOOL, is_glowing, STEADY) \
    X(BOOL, is_hurt, STEADY) \
    X(BOOL, is_invisible, STEADY) \
    X(BOOL, is_ridden, STEADY) \
    X(BOOL, is_riding, STEADY) \
    X(BOOL, is_sneaking, STEADY) \
    X(BOOL, is_sprinting, STEADY) \
    X(BOOL, feetInWater, STEADY) \
    X(BOOL, inSwimmingAnimation, STEADY) \
    X(BOOL, isElytraFlying, STEADY) \
    X(BOOL, isRiding, STEADY) \
    X(BOOL, vehicleInWater, STEADY) \
    X(INT, vehicleId, STEADY) \
    X(VEC3, vehicleLookVector, STEADY) \
    X(VEC3, relativeVehiclePosition, STEADY) \
    /* Distant Horizons, as Iris gives them without that mod */ \
    X(FLOAT, dhNearPlane, STEADY) \
    X(FLOAT, dhFarPlane, STEADY) \
    X(INT, dhRenderDistance, STEADY) \
    X(MAT4, dhProjection, STEADY) \
    X(MAT4, dhProjectionInverse, STEADY) \
    X(MAT4, dhPreviousProjection, STEADY) \
    /* What is being drawn */ \
    X(INT, renderStage, DRAW) \
    X(INT, entityId, DRAW) \
    X(INT, blockEntityId, DRAW) \
    X(INT, currentRenderedItemId, DRAW) \
    X(VEC4, entityColor, DRAW) \
    X(FLOAT, alphaTestRef, DRAW) \
    X(IVEC4, blendFunc, DRAW) \
    X(IVEC2, atlasSize, DRAW_AND_FRAME) \
    X(IVEC2, gtextureSize, DRAW) \
    X(INT, instanceId, DRAW) \
    X(INT, fogMode, DRAW) \
    X(INT, fogShape, DRAW) \
    X(FLOAT, fogDensity, DRAW) \
    X(FLOAT, fogStart, DRAW) \
    X(FLOAT, fogEnd, DRAW) \
    X(MAT4, vx_ModelViewMatrix, BUILT_IN) \
    X(MAT4, vx_ModelViewMatrixInverse, BUILT_IN) \
    X(MAT4, vx_ProjectionMatrix, BUILT_IN) \
    X(MAT4, vx_ProjectionMatrixInverse, BUILT_IN) \
    X(MAT4, vx_ModelViewProjectionMatrix, BUILT_IN) \
    X(MAT3, vx_NormalMatrix, BUILT_IN) \
    X(MAT4, vx_AlbedoMatrix, BUILT_IN) \
    X(MAT4, vx_LightmapMatrix, BUILT_IN) \
    X(VEC4, vx_FogColor, BUILT_IN) \
    X(VEC4, vx_FogRange, BUILT_IN)
// clang-format on

#define UNIFORM_STORAGE_BOOL int32_t
#define UNIFORM_STORAGE_INT int32_t
#define UNIFORM_STORAGE_IVEC2 Int2
#define UNIFORM_STORAGE_IVEC3 Int3
#define UNIFORM_STORAGE_IVEC4 Int4
#define UNIFORM_STORAGE_FLOAT float
#define UNIFORM_STORAGE_VEC3 vec3s
#define UNIFORM_STORAGE_VEC4 vec4s
#define UNIFORM_STORAGE_MAT3 mat3s
#define UNIFORM_STORAGE_MAT4 mat4s
#define UNIFORM_MEMBER(type, name, when) UNIFORM_STORAGE_##type name;

struct Uniforms {
    HOST_UNIFORMS(UNIFORM_MEMBER)
};
