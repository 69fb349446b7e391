// Reads drivers' logs, and reports what they say at the author's own lines.
#include "glsl/draft.h"

#include "base/map.h"

enum { ERROR_LIMIT = 20 };

static bool take_number(Str *rest, int64_t *number) {
    size_t length = 0;
    while (length < rest->len && length < 9 && is_digit(rest->ptr[length]))
        length++;
    bool found = str_to_int(str_slice(*rest, 0, length), number);
    *rest = str_slice(*rest, length, rest->len);
    return found;
}

// Takes "0:504(32):" (Mesa), "0(245) :" (NVIDIA) or "0:267:" (AMD, Intel, Apple) off the front.
static bool take_position(Str *rest, int64_t *line) {
    Str text = *rest;
    int64_t ignored;
    if (!take_number(&text, &ignored) || !(str_strip_prefix(&text, ":") || str_strip_prefix(&text, "(")) ||
        !take_number(&text, line))
        return false;
    Str column;
    return str_cut(text, ':', &column, rest);
}

// What a line says once the driver's labels are gone. False unless it is an error.
static bool parse_error(Str text, int64_t *line, Str *message) {
    text = str_trim(text);
    bool is_error = str_strip_prefix(&text, "ERROR: ");
    *line = 0;
    bool placed = take_position(&text, line);
    text = str_trim(text);
    if (!str_strip_prefix(&text, "preprocessor "))
        str_strip_prefix(&text, "fatal ");
    if (str_strip_prefix(&text, "error")) { // then ":", " C1008:" or "(#143)"
        Str code;
        str_cut(text, str_starts(text, "(") ? ')' : ':', &code, &text);
        is_error = true;
    }
    *message = str_trim(text);
    str_strip_suffix(message, "; candidates are:");
    return is_error && message->len > 0 && (placed || str_find(*message, STR("compilation errors")) < 0);
}

// Puts back the names that the author wrote.
static void append_as_written(Text *out, Str message) {
    for (ptrdiff_t at; (at = str_find(message, STR(RENAMED_PREFIX))) >= 0;) {
        text_append(out, str_slice(message, 0, at));
        message = str_slice(message, at + strlen(RENAMED_PREFIX), message.len);
        if (message.len > 2 && is_digit(message.ptr[0]))
            message = str_slice(message, 2, message.len);
    }
    text_append(out, message);
}

static void report(const GlslShader *shader, int64_t line, const char *id, Str message, Diags *diags) {
    Text text = {0};
    append_as_written(&text, message.len > 0 ? message : STR("the driver gave no reason"));
    Diag diag = {SEVERITY_ERROR, id, IN_FILE(shader->path), .message = text.ptr};
    if (shader->lines && line >= 1 && line <= shader->lines->line_count)
        origin_report(shader->lines->visits, shader->lines->origins[line - 1], diag, diags);
    else
        diags_add(diags, &diag);
    text_free(&text);
}

// How drivers speak of an int where a uint is due.
static bool concerns_conversion(Str message) {
    static const char *const SIGNS[] = {"uint", "uvec", "unsigned", "convert operands", "same base type", "same type"};
    for (size_t i = 0; i < COUNT_OF(SIGNS); i++)
        if (str_find(message, str_from(SIGNS[i])) >= 0)
            return true;
    return false;
}

static void report_compile_error(const GlslShader *shader, int64_t line, Str message, Diags *diags) {
    bool blames_driver = shader->lacks_uint_conversion && concerns_conversion(message);
    Text text = {0};
    text_printf(&text, "%.*s%s", STR_ARG(message),
                blames_driver ? "; converting an int to a uint needs GLSL 400 or GL_ARB_gpu_shader5" : "");
    report(shader, line, blames_driver ? "glsl-unsupported" : "glsl-error", text_str(&text), diags);
    text_free(&text);
}

void glsl_report_compile_log(const GlslShader *shader, Str log, Diags *diags) {
    int count = 0;
    int64_t previous = -1;
    Map told = {0};
    for (Str rest = log, text; count < ERROR_LIMIT && str_next_line(&rest, &text);) {
        int64_t line;
        Str message;
        if (!parse_error(text, &line, &message))
            continue;
        // Later errors on a line follow from the first, and a missing name is told of once.
        if (line != previous && !(str_ends(message, "undeclared") && map_get(&told, message))) {
            report_compile_error(shader, line, message, diags);
            count++;
        }
        map_put(&told, message, shader);
        previous = line;
    }
    map_free(&told);
    if (count == 0)
        report(shader, 0, "glsl-error", str_trim(log), diags);
}

static Str quoted_name(Str message) {
    size_t start = 0;
    while (start < message.len && !strchr("`'\"", message.ptr[start]))
        start++;
    size_t end = ++start;
    while (end < message.len && is_name_character(message.ptr[end]))
        end++;
    return str_slice(message, start, end);
}

// 0 if the shader does not have the name.
static int first_line_with(const GlslShader *shader, Str name) {
    int line = 1;
    for (const char *at = shader->text.ptr; name.len > 0 && at && *at; at += token_length(at)) {
        if (str_equal((Str){at, token_length(at)}, name))
            return line;
        line += *at == '\n';
    }
    return 0;
}

// A link error has no line, so it goes where the latest stage first has the name that it quotes.
static void report_link_error(const GlslProgram *program, Str message, Diags *diags) {
    const GlslShader *blamed = &program->shaders[SHADER_VERTEX];
    int blamed_line = 0;
    for (const GlslShader *shader = program->shaders; shader < program->shaders + SHADER_STAGE_COUNT; shader++) {
        int line = first_line_with(shader, quoted_name(message));
        if (shader->text.len > 0 && (line > 0 || blamed_line == 0)) {
            blamed = shader;
            blamed_line = line;
        }
    }
    report(blamed, blamed_line, "glsl-link-error", message, diags);
}

void glsl_report_link_log(const GlslProgram *program, Str log, Diags *diags) {
    int count = 0;
    for (Str rest = log, text; count < ERROR_LIMIT && str_next_line(&rest, &text);) {
        int64_t line;
        Str message;
        if (parse_error(text, &line, &message)) {
            report_link_error(program, message, diags);
            count++;
        }
    }
    if (count == 0)
        report_link_error(program, str_trim(log), diags);
}
