// The game's ripples over the view from under water. As there, they go over the finished picture, past the pack.
#include "gl/program.h"
#include "gl/texture.h"
#include "render/state.h"

static const char VERTEX[] = "#version 330 core\n"
                             "uniform vec4 area;\n"
                             "out vec2 uv;\n"
                             "void main() {\n"
                             "    vec2 corner = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1) - 1.0;\n"
                             "    uv = area.xy - corner * area.zw;\n"
                             "    gl_Position = vec4(corner, 0.0, 1.0);\n"
                             "}\n";

static const char FRAGMENT[] = "#version 330 core\n"
                               "uniform sampler2D ripples;\n"
                               "uniform float brightness;\n"
                               "in vec2 uv;\n"
                               "out vec4 color;\n"
                               "void main() {\n"
                               "    color = texture(ripples, uv) * vec4(vec3(brightness), 0.1);\n"
                               "}\n";

bool water_overlay_shows(const Renderer *renderer) {
    return renderer->plan->switches.underwater_overlay && renderer->frame.around.medium == MEDIUM_WATER;
}

void water_overlay_draw(Renderer *renderer) {
    if (!renderer->water_overlay)
        renderer->water_overlay =
            gl_program_from_text("water overlay", str_from(VERTEX), str_from(FRAGMENT), renderer->params.diags);
    Surface *picture = targets_picture(&renderer->targets);
    if (!renderer->water_overlay ||
        !framebuffers_draw_to(&renderer->targets.framebuffers, &(Attachments){.colors = {picture->texture}}))
        return;

    const Frame *frame = &renderer->frame;
    const Surroundings *around = &frame->around;
    float light = (float)(around->sky_light > around->block_light ? around->sky_light : around->block_light) / 15;
    const float half_height = 0.7f; // in repeats of the texture
    GLuint program = renderer->water_overlay;
    MaterialTexture ripples = materials_texture(renderer->scene->materials, "textures/misc/underwater.png", MAP_COLOR);
    gl_texture_bind(0, GL_TEXTURE_2D, ripples.texture, 0);
    glUseProgram(program);
    glUniform4f(glGetUniformLocation(program, "area"), -frame->moment.pose.yaw / 64, frame->moment.pose.pitch / 64,
                half_height * frame->uniforms.aspectRatio, half_height);
    glUniform1f(glGetUniformLocation(program, "brightness"), light / (4 - 3 * light));
    glViewport(0, 0, picture->width, picture->height);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glBindVertexArray(renderer->empty_vertex_array);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}
