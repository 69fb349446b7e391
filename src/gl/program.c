#include "gl/program.h"

static const GLenum SHADER_TYPES[SHADER_STAGE_COUNT] = {
    [SHADER_VERTEX] = GL_VERTEX_SHADER,
    [SHADER_TESS_CONTROL] = GL_TESS_CONTROL_SHADER,
    [SHADER_TESS_EVALUATION] = GL_TESS_EVALUATION_SHADER,
    [SHADER_GEOMETRY] = GL_GEOMETRY_SHADER,
    [SHADER_FRAGMENT] = GL_FRAGMENT_SHADER,
    [SHADER_COMPUTE] = GL_COMPUTE_SHADER,
};

// Shaders and programs tell their status and their log through functions of the same shape.
static bool succeeded(GLuint object, GLenum step, PFNGLGETSHADERIVPROC get, PFNGLGETSHADERINFOLOGPROC get_log,
                      Text *log) {
    GLint status = GL_FALSE, length = 0;
    get(object, step, &status);
    if (status)
        return true;
    get(object, GL_INFO_LOG_LENGTH, &length);
    get_log(object, length, &length, text_extend(log, length));
    log->len = length;
    return false;
}

// Attaches it to the program, unless that is 0.
static bool attach_shader(GLuint program, ShaderStage stage, Str text, Text *log) {
    GLuint shader = glCreateShader(SHADER_TYPES[stage]);
    glShaderSource(shader, 1, &text.ptr, &(GLint){(GLint)text.len});
    glCompileShader(shader);
    bool compiled = succeeded(shader, GL_COMPILE_STATUS, glGetShaderiv, glGetShaderInfoLog, log);
    if (program)
        glAttachShader(program, shader);
    glDeleteShader(shader);
    return compiled;
}

bool gl_shader_compiles(ShaderStage stage, Str text) {
    Text log = {0};
    bool compiled = attach_shader(0, stage, text, &log);
    text_free(&log);
    return compiled;
}

static bool link_program(GLuint program, Text *log) {
    glLinkProgram(program);
    return succeeded(program, GL_LINK_STATUS, glGetProgramiv, glGetProgramInfoLog, log);
}

static GLuint keep_if(bool built, GLuint program, Text *log) {
    text_free(log);
    if (!built)
        glDeleteProgram(program);
    return built ? program : 0;
}

GLuint gl_program_build(const GlslProgram *code, Diags *diags) {
    GLuint program = glCreateProgram();
    Text log = {0};
    bool built = true;
    for (ShaderStage stage = 0; stage < SHADER_STAGE_COUNT; stage++) {
        const GlslShader *shader = &code->shaders[stage];
        if (shader->text.len > 0 && !attach_shader(program, stage, shader->text, &log)) {
            glsl_report_compile_log(shader, text_str(&log), diags);
            text_free(&log);
            built = false;
        }
    }
    if (built && !link_program(program, &log)) {
        glsl_report_link_log(code, text_str(&log), diags);
        built = false;
    }
    return keep_if(built, program, &log);
}

GLuint gl_program_from_text(const char *name, Str vertex, Str fragment, Diags *diags) {
    GLuint program = glCreateProgram();
    Text log = {0};
    bool built = attach_shader(program, SHADER_VERTEX, vertex, &log) &&
                 attach_shader(program, SHADER_FRAGMENT, fragment, &log) && link_program(program, &log);
    if (!built)
        diag_error(diags, "glsl-error", IN_FILE(name), "%.*s", STR_ARG(str_trim(text_str(&log))));
    return keep_if(built, program, &log);
}
