#include "render/program.h"

#include "base/array.h"

// As in the game, a uniform declared with another type stays zero; bool and int pass for each other.
static bool accepts(const GlslUniform *declared, UniformType type) {
    bool scalar = type == UNIFORM_BOOL || type == UNIFORM_INT;
    return strcmp(declared->type, uniform_type_name(type)) == 0 ||
           (scalar && (strcmp(declared->type, "bool") == 0 || strcmp(declared->type, "int") == 0));
}

static UniformSlot find_value(const GlslUniform *declared, UniformSources sources) {
    UniformSlot slot = {.linked_name = declared->linked_name};
    const UniformInfo *info = uniform_find(str_from(declared->name));
    if (info)
        slot = (UniformSlot){slot.linked_name, 0, info->type, uniform_value(sources.host, info), info->per_draw,
                             info->animates};
    array_each (custom, sources.custom)
        if (strcmp(custom->name, declared->name) == 0)
            slot = (UniformSlot){slot.linked_name, 0, custom->type, &custom->value, false, custom->animates};
    return slot;
}

static void assign_units(Program *program) {
    int texture_units = 0, image_units = 0;
    glUseProgram(program->id);
    array_each (binding, program->plan->bindings) {
        GLint location = glGetUniformLocation(program->id, binding->linked_name);
        int unit = location < 0 ? -1 : binding->image ? image_units++ : texture_units++;
        glUniform1i(location, unit);
        arrput(program->units, unit);
    }
}

bool program_create(Program *program, const PlanProgram *plan, ProgramCache *cache, UniformSources sources,
                    Diags *diags) {
    *program = (Program){.plan = plan};
    // A linked program remembers its uniforms, so it is shared only by plans that set the same ones.
    uint64_t key = plan->code.hash;
    for (int i = 0; i < plan->code.uniform_count; i++) {
        UniformSlot slot = find_value(&plan->code.uniforms[i], sources);
        if (slot.value && accepts(&plan->code.uniforms[i], slot.type)) {
            arrput(program->uniforms, slot);
            key = hash_bytes(key, &i, sizeof i);
        }
    }
    program->id = program_cache_acquire(cache, key, &plan->code, diags);
    if (!program->id) {
        arrfree(program->uniforms);
        return false;
    }
    for (ptrdiff_t i = arrlen(program->uniforms) - 1; i >= 0; i--) {
        program->uniforms[i].location = glGetUniformLocation(program->id, program->uniforms[i].linked_name);
        if (program->uniforms[i].location < 0)
            arrdelswap(program->uniforms, i);
    }
    assign_units(program);
    return true;
}

void program_destroy(Program *program, ProgramCache *cache) {
    program_cache_release(cache, program->id);
    arrfree(program->uniforms);
    arrfree(program->units);
}

static void upload(const UniformSlot *slot) {
    const PFNGLUNIFORM1IVPROC set_ints[] = {glUniform1iv, glUniform2iv, glUniform3iv, glUniform4iv};
    const PFNGLUNIFORM1FVPROC set_floats[] = {glUniform1fv, glUniform2fv, glUniform3fv, glUniform4fv};
    if (slot->type == UNIFORM_MAT4)
        glUniformMatrix4fv(slot->location, 1, GL_FALSE, slot->value);
    else if (slot->type == UNIFORM_MAT3)
        glUniformMatrix3fv(slot->location, 1, GL_FALSE, slot->value);
    else if (uniform_type_is_integer(slot->type))
        set_ints[uniform_type_components(slot->type) - 1](slot->location, 1, slot->value);
    else
        set_floats[uniform_type_components(slot->type) - 1](slot->location, 1, slot->value);
}

void program_use(const Program *program) {
    glUseProgram(program->id);
    array_each (slot, program->uniforms)
        upload(slot);
}

uint64_t program_hash_uniforms(const Program *program, uint64_t hash) {
    array_each (slot, program->uniforms)
        if (!slot->per_draw)
            hash = hash_bytes(hash, slot->value, sizeof(float) * uniform_type_components(slot->type));
    return hash;
}

bool program_reads(const Program *program, const void *value) {
    array_each (slot, program->uniforms)
        if (slot->value == value)
            return true;
    return false;
}

GLenum program_primitive(const PlanProgram *plan) {
    return plan->code.shaders[SHADER_TESS_EVALUATION].text.len > 0 ? GL_PATCHES : GL_TRIANGLES;
}

void program_draw_strip(const PlanProgram *plan, int first) {
    if (program_primitive(plan) == GL_TRIANGLES)
        glDrawArrays(GL_TRIANGLE_STRIP, first, 4);
    else
        glMultiDrawArrays(GL_PATCHES, (GLint[]){first, first + 1}, (GLsizei[]){3, 3}, 2);
}
