// The table of GLSL's own names.
#include "glsl/words.h"

#define QUALIFIER(names, qualifier, ...)                                                                               \
    { names, WORD_QUALIFIER, .bits = (qualifier), __VA_ARGS__ }
#define TYPE(names, base, height, width, ...)                                                                          \
    { names, WORD_TYPE, .scalar = (base), .rows = (height), .columns = (width), __VA_ARGS__ }
#define LEGACY(names, name, ...)                                                                                       \
    { names, WORD_LEGACY_FUNCTION, .modern = (name), __VA_ARGS__ }
#define HOST(names, glsl_type, expression)                                                                             \
    { names, WORD_HOST_VALUE, .type = (glsl_type), .modern = (expression) }
#define ATTRIBUTE(names, glsl_type, expression)                                                                        \
    { names, WORD_HOST_VALUE, .type = (glsl_type), .modern = (expression), .per_vertex = true }
#define VARYING(names, glsl_type, name)                                                                                \
    { names, WORD_LEGACY_VARYING, .type = (glsl_type), .modern = (name) }
#define GEOMETRY_INPUT(output)                                                                                         \
    { output "In", WORD_GEOMETRY_INPUT, .modern = (output) }
#define SINCE(number, name) .version = (number), .extension = "GL_" name
#define GPU_SHADER5 SINCE(400, "ARB_gpu_shader5")
#define DOUBLES SINCE(400, "ARB_gpu_shader_fp64")
#define IMAGES SINCE(420, "ARB_shader_image_load_store")
#define STORAGE SINCE(430, "ARB_shader_storage_buffer_object")
#define SUBGROUP(name) SINCE(VERSION_NEVER, "KHR_shader_subgroup_" name)

const Word WORD_OF_NOTHING = {0};

// clang-format off
static const Word WORDS[] = {
    {"if else for while do switch default return break continue discard struct precision true false",
     .kind = WORD_KEYWORD},
    {"case", WORD_KEYWORD, .version = 130},
    {"active asm cast class common enum extern external filter fixed fvec2 fvec3 fvec4 goto half hvec2 hvec3 hvec4 "
     "inline input interface long namespace noinline output packed partition public resource row_major short sizeof "
     "static subroutine superp template this typedef union unsigned using", .kind = WORD_RESERVED},

    QUALIFIER("layout", QUALIFIER_LAYOUT, .version = 140),
    QUALIFIER("invariant", QUALIFIER_INVARIANT),
    QUALIFIER("precise", QUALIFIER_INVARIANT, GPU_SHADER5),
    QUALIFIER("flat", QUALIFIER_FLAT, .version = 130),
    QUALIFIER("noperspective", QUALIFIER_NOPERSPECTIVE, .version = 130),
    QUALIFIER("smooth", QUALIFIER_SMOOTH, .version = 130),
    QUALIFIER("centroid", QUALIFIER_AUXILIARY),
    QUALIFIER("sample", QUALIFIER_AUXILIARY, GPU_SHADER5),
    QUALIFIER("patch", QUALIFIER_AUXILIARY, SINCE(400, "ARB_tessellation_shader")),
    QUALIFIER("coherent volatile restrict readonly writeonly", QUALIFIER_MEMORY, IMAGES),
    QUALIFIER("const", QUALIFIER_CONST),
    QUALIFIER("in attribute", QUALIFIER_IN),
    QUALIFIER("out", QUALIFIER_OUT),
    QUALIFIER("inout", QUALIFIER_IN | QUALIFIER_OUT),
    QUALIFIER("varying", QUALIFIER_VARYING),
    QUALIFIER("uniform", QUALIFIER_UNIFORM),
    QUALIFIER("buffer", QUALIFIER_BUFFER, STORAGE),
    QUALIFIER("shared", QUALIFIER_SHARED, SINCE(430, "ARB_compute_shader")),
    QUALIFIER("lowp mediump highp", QUALIFIER_PRECISION, .version = 130),

    TYPE("float", SCALAR_FLOAT, 1, 1), TYPE("vec2", SCALAR_FLOAT, 2, 1),
    TYPE("vec3", SCALAR_FLOAT, 3, 1), TYPE("vec4", SCALAR_FLOAT, 4, 1),
    TYPE("int", SCALAR_INT, 1, 1), TYPE("ivec2", SCALAR_INT, 2, 1),
    TYPE("ivec3", SCALAR_INT, 3, 1), TYPE("ivec4", SCALAR_INT, 4, 1),
    TYPE("uint", SCALAR_UINT, 1, 1, .version = 130), TYPE("uvec2", SCALAR_UINT, 2, 1, .version = 130),
    TYPE("uvec3", SCALAR_UINT, 3, 1, .version = 130), TYPE("uvec4", SCALAR_UINT, 4, 1, .version = 130),
    TYPE("bool", SCALAR_BOOL, 1, 1), TYPE("bvec2", SCALAR_BOOL, 2, 1),
    TYPE("bvec3", SCALAR_BOOL, 3, 1), TYPE("bvec4", SCALAR_BOOL, 4, 1),
    TYPE("mat2 mat2x2", SCALAR_FLOAT, 2, 2), TYPE("mat2x3", SCALAR_FLOAT, 3, 2), TYPE("mat2x4", SCALAR_FLOAT, 4, 2),
    TYPE("mat3x2", SCALAR_FLOAT, 2, 3), TYPE("mat3 mat3x3", SCALAR_FLOAT, 3, 3), TYPE("mat3x4", SCALAR_FLOAT, 4, 3),
    TYPE("mat4x2", SCALAR_FLOAT, 2, 4), TYPE("mat4x3", SCALAR_FLOAT, 3, 4), TYPE("mat4 mat4x4", SCALAR_FLOAT, 4, 4),
    {"double dvec2 dvec3 dvec4 dmat2 dmat3 dmat4", WORD_TYPE, DOUBLES},
    {"int64_t uint64_t i64vec2 i64vec3 i64vec4 u64vec2 u64vec3 u64vec4", WORD_TYPE,
     SINCE(VERSION_NEVER, "ARB_gpu_shader_int64")},
    {"void sampler1D sampler2D sampler3D samplerCube sampler1DShadow sampler2DShadow sampler2DRect sampler2DRectShadow",
     .kind = WORD_TYPE},
    {"samplerCubeShadow sampler1DArray sampler2DArray sampler2DArrayShadow samplerBuffer sampler2DMS isampler1D "
     "isampler2D isampler3D isampler2DRect isampler2DArray usampler1D usampler2D usampler3D usampler2DRect "
     "usampler2DArray", WORD_TYPE, .version = 130},
    {"image1D image2D image3D image2DRect image2DArray iimage1D iimage2D iimage3D uimage1D uimage2D uimage3D",
     WORD_TYPE, IMAGES},
    {"atomic_uint", WORD_TYPE, SINCE(420, "ARB_shader_atomic_counters")},

    {"texture textureProj textureLod textureProjLod textureGrad textureProjGrad textureSize texelFetch round roundEven "
     "trunc modf isnan isinf sinh cosh tanh asinh acosh atanh", WORD_FUNCTION, .version = 130},
    {"textureOffset", WORD_FUNCTION, .version = 130, .offset_argument = 3},
    {"textureLodOffset texelFetchOffset", WORD_FUNCTION, .version = 130, .offset_argument = 4},
    {"textureGradOffset", WORD_FUNCTION, .version = 130, .offset_argument = 5},
    {"inverse", WORD_FUNCTION, .version = 140},
    {"determinant", WORD_FUNCTION, .version = 150},
    {"floatBitsToInt floatBitsToUint intBitsToFloat uintBitsToFloat", WORD_FUNCTION, .version = 330},
    {"fma", WORD_FUNCTION, GPU_SHADER5, .modern = "vx_fma"},
    {"packUnorm2x16 unpackUnorm2x16 packUnorm4x8 unpackUnorm4x8 packSnorm4x8 unpackSnorm4x8", WORD_FUNCTION, GPU_SHADER5,
     .other_extension = "GL_ARB_shading_language_packing"},
    {"frexp ldexp bitfieldExtract bitfieldInsert bitfieldReverse bitCount findLSB findMSB uaddCarry usubBorrow "
     "umulExtended imulExtended textureGatherOffset textureGatherOffsets interpolateAtCentroid "
     "interpolateAtSample interpolateAtOffset", WORD_FUNCTION, GPU_SHADER5},
    {"textureGather", WORD_FUNCTION, GPU_SHADER5, .other_extension = "GL_ARB_texture_gather"},
    {"textureQueryLod", WORD_FUNCTION, SINCE(400, "ARB_texture_query_lod"), .modern = "textureQueryLOD"},
    {"packDouble2x32 unpackDouble2x32", WORD_FUNCTION, DOUBLES},
    {"packHalf2x16 unpackHalf2x16 packSnorm2x16 unpackSnorm2x16", WORD_FUNCTION,
     SINCE(420, "ARB_shading_language_packing")},
    {"imageLoad memoryBarrier", WORD_FUNCTION, IMAGES},
    {"imageStore imageAtomicAdd imageAtomicMin imageAtomicMax imageAtomicAnd imageAtomicOr imageAtomicXor "
     "imageAtomicExchange imageAtomicCompSwap", WORD_FUNCTION, IMAGES, .stores = true},
    {"atomicAdd atomicMin atomicMax atomicAnd atomicOr atomicXor atomicExchange atomicCompSwap", WORD_FUNCTION, STORAGE,
     .stores = true},
    {"atomicCounterIncrement atomicCounterDecrement", WORD_FUNCTION, SINCE(420, "ARB_shader_atomic_counters"),
     .stores = true},
    {"imageSize", WORD_FUNCTION, SINCE(430, "ARB_shader_image_size")},
    {"textureQueryLevels", WORD_FUNCTION, SINCE(430, "ARB_texture_query_levels")},
    {"dFdxFine dFdyFine dFdxCoarse dFdyCoarse fwidthFine fwidthCoarse", WORD_FUNCTION,
     SINCE(450, "ARB_derivative_control")},
    {"anyInvocation", WORD_FUNCTION, SINCE(460, "ARB_shader_group_vote"), .modern = "anyInvocationARB"},
    {"allInvocations", WORD_FUNCTION, SINCE(460, "ARB_shader_group_vote"), .modern = "allInvocationsARB"},
    {"allInvocationsEqual", WORD_FUNCTION, SINCE(460, "ARB_shader_group_vote"), .modern = "allInvocationsEqualARB"},
    {"subgroupElect subgroupBarrier subgroupMemoryBarrier subgroupMemoryBarrierShared", WORD_FUNCTION,
     SUBGROUP("basic")},
    {"subgroupAll subgroupAny subgroupAllEqual", WORD_FUNCTION, SUBGROUP("vote")},
    {"subgroupAdd subgroupMul subgroupMin subgroupMax subgroupAnd subgroupOr subgroupXor subgroupInclusiveAdd "
     "subgroupExclusiveAdd", WORD_FUNCTION, SUBGROUP("arithmetic")},
    {"subgroupBallot subgroupBroadcast subgroupBroadcastFirst subgroupBallotBitCount subgroupBallotExclusiveBitCount",
     WORD_FUNCTION, SUBGROUP("ballot")},
    {"subgroupShuffle subgroupShuffleXor", WORD_FUNCTION, SUBGROUP("shuffle")},
    {"subgroupClusteredAdd subgroupClusteredMin subgroupClusteredMax", WORD_FUNCTION, SUBGROUP("clustered")},
    {"subgroupQuadBroadcast subgroupQuadSwapHorizontal subgroupQuadSwapVertical subgroupQuadSwapDiagonal",
     WORD_FUNCTION, SUBGROUP("quad")},
    {"gl_SubgroupID gl_NumSubgroups gl_SubgroupSize gl_SubgroupInvocationID", WORD_VARIABLE, SUBGROUP("basic")},
    {"gl_SampleID gl_SamplePosition gl_SampleMask", WORD_VARIABLE, SINCE(400, "ARB_sample_shading")},
    {"gl_InvocationID", WORD_VARIABLE, GPU_SHADER5},
    {"gl_HelperInvocation", WORD_VARIABLE, .version = 450},

    LEGACY("texture1D texture2D texture3D textureCube texture2DRect texture2DArray", "texture"),
    LEGACY("texture1DLod texture2DLod texture3DLod textureCubeLod texture2DLodARB texture2DLodEXT", "textureLod"),
    LEGACY("texture1DProj texture2DProj texture3DProj", "textureProj"),
    LEGACY("texture1DProjLod texture2DProjLod texture3DProjLod", "textureProjLod"),
    LEGACY("texture1DGrad texture2DGrad texture3DGrad texture1DGradARB texture2DGradARB texture3DGradARB "
           "textureCubeGradARB texture2DGradEXT", "textureGrad"),
    LEGACY("texture2DProjGrad texture2DProjGradARB", "textureProjGrad"),
    LEGACY("texture2DOffset texture3DOffset", "textureOffset", .offset_argument = 3),
    LEGACY("texture2DLodOffset texture3DLodOffset", "textureLodOffset", .offset_argument = 4),
    LEGACY("texelFetch1D texelFetch2D texelFetch3D texelFetch2DRect", "texelFetch"),
    LEGACY("texelFetch2DOffset", "texelFetchOffset", .offset_argument = 4),
    LEGACY("textureSize1D textureSize2D textureSize3D", "textureSize"),
    LEGACY("truncate", "trunc"),
    LEGACY("shadow2D", "vx_shadow2D"),
    LEGACY("shadow2DLod", "vx_shadow2DLod"),
    LEGACY("shadow2DProj", "vx_shadow2DProj"),
    LEGACY("shadow2DOffset", "vx_shadow2DOffset"),
    LEGACY("shadow2DGrad shadow2DGradARB", "vx_shadow2DGrad"),
    LEGACY("ftransform", "vx_ftransform"),

    ATTRIBUTE("gl_Vertex", "vec4", "vx_Vertex"),
    ATTRIBUTE("gl_Color", "vec4", "vx_Color"),
    ATTRIBUTE("gl_Normal", "vec3", "vx_Normal"),
    ATTRIBUTE("gl_MultiTexCoord0", "vec4", "vx_MultiTexCoord0"),
    ATTRIBUTE("gl_MultiTexCoord1 gl_MultiTexCoord2", "vec4", "vx_MultiTexCoord1"),
    ATTRIBUTE("gl_MultiTexCoord3", "vec4", "vx_MidTexCoord"),
    HOST("gl_MultiTexCoord4 gl_MultiTexCoord5 gl_MultiTexCoord6 gl_MultiTexCoord7 gl_SecondaryColor", "vec4",
         "vec4(0.0, 0.0, 0.0, 1.0)"),
    HOST("gl_FogCoord", "float", "float(0)"),
    ATTRIBUTE("vaPosition", "vec3", "vec3(vx_Vertex)"),
    ATTRIBUTE("vaColor", "vec4", "vx_Color"),
    ATTRIBUTE("vaNormal", "vec3", "vx_Normal"),
    ATTRIBUTE("vaUV0", "vec2", "vec2(vx_MultiTexCoord0)"),
    HOST("vaUV1", "ivec2", "ivec2(0, 10)"), // the overlay of a creature that is not hurt
    ATTRIBUTE("vaUV2", "ivec2", "ivec2(vx_MultiTexCoord1)"),
    ATTRIBUTE("mc_Entity", "vec4", "vx_Entity"),
    ATTRIBUTE("mc_midTexCoord", "vec4", "vx_MidTexCoord"),
    ATTRIBUTE("at_tangent", "vec4", "vx_Tangent"),
    ATTRIBUTE("at_midBlock", "vec4", "vx_MidBlock"),
    HOST("at_velocity chunkOffset modelOffset", "vec3", "vec3(0.0)"),
    HOST("gl_ModelViewMatrix modelViewMatrix", "mat4", "vx_ModelViewMatrix"),
    HOST("gl_ModelViewMatrixInverse modelViewMatrixInverse", "mat4", "vx_ModelViewMatrixInverse"),
    HOST("gl_ModelViewMatrixTranspose", "mat4", "transpose(vx_ModelViewMatrix)"),
    HOST("gl_ModelViewMatrixInverseTranspose", "mat4", "transpose(vx_ModelViewMatrixInverse)"),
    HOST("gl_ProjectionMatrix projectionMatrix", "mat4", "vx_ProjectionMatrix"),
    HOST("gl_ProjectionMatrixInverse projectionMatrixInverse", "mat4", "vx_ProjectionMatrixInverse"),
    HOST("gl_ProjectionMatrixTranspose", "mat4", "transpose(vx_ProjectionMatrix)"),
    HOST("gl_ModelViewProjectionMatrix", "mat4", "vx_ModelViewProjectionMatrix"),
    HOST("gl_ModelViewProjectionMatrixInverse", "mat4", "(vx_ModelViewMatrixInverse * vx_ProjectionMatrixInverse)"),
    HOST("gl_NormalMatrix normalMatrix", "mat3", "vx_NormalMatrix"),
    HOST("textureMatrix", "mat4", "vx_AlbedoMatrix"),
    HOST("gl_TextureMatrix", "mat4", "vx_TextureMatrix"),
    HOST("gl_Fog", "vx_FogParameters", "vx_Fog"),

    VARYING("gl_FrontColor", "vec4", "vx_FrontColor"),
    VARYING("gl_BackColor", "vec4", "vx_BackColor"),
    VARYING("gl_FrontSecondaryColor gl_BackSecondaryColor", "vec4", "vx_SecondaryColor"),
    VARYING("gl_FogFragCoord", "float", "vx_FogFragCoord"),
    VARYING("gl_TexCoord", "vec4", "vx_TexCoord"),
    VARYING("gl_ClipVertex", "vec4", "vx_ClipVertex"),
    GEOMETRY_INPUT("gl_Position"), GEOMETRY_INPUT("gl_PointSize"), GEOMETRY_INPUT("gl_FrontColor"),
    GEOMETRY_INPUT("gl_BackColor"), GEOMETRY_INPUT("gl_FogFragCoord"), GEOMETRY_INPUT("gl_TexCoord"),
    {"gl_FragColor gl_FragData", .kind = WORD_LEGACY_OUTPUT},
};
// clang-format on

const Word *word_table(size_t *count) {
    *count = COUNT_OF(WORDS);
    return WORDS;
}
