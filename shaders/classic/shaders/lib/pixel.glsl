#extension GL_EXT_gpu_shader4 : enable

// This pixel of a screen-sized buffer, unfiltered.
vec4 here(sampler2D screenBuffer) {
    return texelFetch2D(screenBuffer, ivec2(gl_FragCoord.xy), 0);
}
