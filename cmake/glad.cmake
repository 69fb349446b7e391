# Generates the OpenGL loader from the specification that glad 2 ships with; nothing is downloaded.
find_program(GLAD_PROGRAM glad REQUIRED)

set(glad_dir ${CMAKE_BINARY_DIR}/glad)
# A driver may offer these below the version that took them in, and a pack's shaders then use them.
string(JOIN , glad_extensions
    GL_ARB_clear_texture GL_ARB_compute_shader GL_ARB_draw_buffers_blend GL_ARB_shader_image_load_store GL_KHR_debug)
add_custom_command(
    OUTPUT ${glad_dir}/src/gl.c ${glad_dir}/include/glad/gl.h
    COMMAND ${GLAD_PROGRAM} --quiet --reproducible --api gl:core=4.6 --extensions ${glad_extensions}
            --out-path ${glad_dir} c
    COMMENT "Generating the OpenGL loader")
add_library(glad STATIC ${glad_dir}/src/gl.c)
target_include_directories(glad SYSTEM PUBLIC ${glad_dir}/include)
