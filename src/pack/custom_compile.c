// Resolves the names in custom uniforms, checks their types and puts them in dependency order.
#include "base/array.h"
#include "base/map.h"
#include "base/suggest.h"
#include "pack/custom_steps.h"
#include "pack/expression.h"
#include "pack/scan.h"

#include <stdlib.h>

// Expressions within expressions, counted through the names that they use.
enum { NESTING_LIMIT = 1000, NO_STEP = -1 };

typedef struct {
    const CustomDefinition *definition;
    enum { WAITING, COMPILING, DONE } progress;
    int step;
} Entry;

typedef struct {
    CustomUniforms *uniforms;
    Diags *diags;
    Arena scratch;
    Entry *entries; // stb_ds array
    Map entry_by_name;
    const CustomDefinition *current;
    int nesting, report_count;
} Compiler;

static int compile(Compiler *compiler, const Expression *expression);
static int compile_entry(Compiler *compiler, Entry *entry);

__attribute__((format(printf, 2, 3))) static int fail(Compiler *compiler, const char *format, ...) {
    Text reason = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&reason, format, arguments);
    va_end(arguments);
    diag_warning(compiler->diags, "expression-invalid", compiler->current->place, "'%s' is left out: %s",
                 compiler->current->name, reason.ptr);
    text_free(&reason);
    return NO_STEP;
}

static const Step *step_at(const Compiler *compiler, int index) {
    return &compiler->uniforms->steps[index];
}

static int add_step(Compiler *compiler, Step step) {
    CustomUniforms *uniforms = compiler->uniforms;
    for (int i = 0; i < step.argument_count; i++)
        step.animates |= step_at(compiler, step.arguments[i])->animates;
    if (step.argument_count > 0)
        step.arguments = arena_copy(&uniforms->arena, step.arguments, step.argument_count * sizeof(int));
    arrput(uniforms->steps, step);
    return (int)arrlen(uniforms->steps) - 1;
}

static int add_constant(Compiler *compiler, Scalar scalar, double value) {
    return add_step(compiler, (Step){STEP_CONSTANT, scalar, .width = 1, .constant = value});
}

static Scalar scalar_of(UniformType type) {
    return type == UNIFORM_BOOL ? SCALAR_BOOL : uniform_type_is_integer(type) ? SCALAR_INT : SCALAR_FLOAT;
}

static int add_input(Compiler *compiler, UniformInfo input) {
    int width = uniform_type_components(input.type);
    if (width > 4)
        return fail(compiler, "the matrix '%s' needs a column and a row, as in %s.0.0", input.name, input.name);
    return add_step(compiler, (Step){STEP_INPUT, scalar_of(input.type), width, input.animates, .input = input});
}

static const UniformInfo *find_input(Str name) {
    const UniformInfo *input = uniform_find(name);
    return input && !input->internal && (!input->per_draw || input->per_frame_too) ? input : NULL;
}

static int fail_unknown_name(Compiler *compiler, Str name) {
    if (uniform_find(name))
        return fail(compiler, "'%.*s' changes within a frame, so an expression cannot use it", STR_ARG(name));
    if (!may_report(&compiler->report_count))
        return NO_STEP;
    Suggestion suggestion = {.wanted = name};
    size_t count;
    const UniformInfo *inputs = uniform_table(&count);
    for (size_t i = 0; i < count; i++)
        suggestion_offer(&suggestion, inputs[i].name);
    array_each (entry, compiler->entries)
        if (entry->definition != compiler->current)
            suggestion_offer(&suggestion, entry->definition->name);
    return fail(compiler, "'%.*s' is unknown%s", STR_ARG(name), suggestion_hint(&suggestion, "", &compiler->scratch));
}

static int compile_name(Compiler *compiler, Str name) {
    if (str_is(name, "true") || str_is(name, "false"))
        return add_constant(compiler, SCALAR_BOOL, str_is(name, "true"));
    Entry *entry = map_get(&compiler->entry_by_name, name);
    const UniformInfo *input = find_input(name);
    if (entry && entry->progress == COMPILING && input) // it builds on the host's uniform that it replaces
        return add_input(compiler, *input);
    if (entry && entry->progress == COMPILING)
        return fail(compiler, "it depends on itself through '%.*s'", STR_ARG(name));
    if (entry)
        return compile_entry(compiler, entry); // a broken one has had its one warning

    return input ? add_input(compiler, *input) : fail_unknown_name(compiler, name);
}

static int component_index(Str member) {
    static const char LETTERS[] = "0123xyzwrgbastpq";
    const char *letter = member.len == 1 ? strchr(LETTERS, member.ptr[0]) : NULL;
    return letter ? (int)(letter - LETTERS) % 4 : -1;
}

static int compile_member(Compiler *compiler, const Expression *member) {
    const Expression *whole = member->arguments[0];
    int component = component_index(member->text);
    const UniformInfo *input = whole->kind == EXPRESSION_NAME ? find_input(whole->text) : NULL;
    if (input && input->type == UNIFORM_MAT4 && component >= 0) {
        UniformInfo column = *input;
        column.type = UNIFORM_VEC4;
        column.offset += component * sizeof(float[4]);
        return add_input(compiler, column);
    }
    int vector = compile(compiler, whole);
    if (vector == NO_STEP)
        return NO_STEP;
    const Step *step = step_at(compiler, vector);
    if (component < 0 || component >= step->width || step->width == 1)
        return fail(compiler, "there is no component '.%.*s'", STR_ARG(member->text));
    return add_step(compiler, (Step){STEP_COMPONENT, step->scalar, .width = 1, .component = component,
                                     .arguments = &vector, .argument_count = 1});
}

// What the arguments of a call have in common.
typedef struct {
    int bools, numbers, width;
    Scalar widest;
    bool clash; // vectors of two sizes, or a condition that is no bool
} Operands;

static Operands survey_operands(const Compiler *compiler, const Step *call) {
    Operands operands = {.width = 1};
    for (int i = 0; i < call->argument_count; i++) {
        const Step *argument = step_at(compiler, call->arguments[i]);
        if (call->function->typing == TYPING_CHOICE && i % 2 == 0 && i + 1 < call->argument_count) {
            operands.clash |= argument->scalar != SCALAR_BOOL;
            continue;
        }
        *(argument->scalar == SCALAR_BOOL ? &operands.bools : &operands.numbers) += 1;
        operands.clash |= argument->width > 1 && operands.width > 1 && argument->width != operands.width;
        operands.width = argument->width > 1 ? argument->width : operands.width;
        operands.widest = argument->scalar > operands.widest ? argument->scalar : operands.widest;
    }
    return operands;
}

// Sets the type of the result. False if the arguments do not fit.
static bool infer_type(Step *call, Operands operands) {
    Typing typing = call->function->typing;
    bool to_bool = typing == TYPING_COMPARE || typing == TYPING_EQUALITY || typing == TYPING_LOGIC;
    bool keeps_scalar = typing == TYPING_NUMBER || typing == TYPING_CHOICE;
    call->scalar = to_bool ? SCALAR_BOOL : keeps_scalar ? operands.widest : SCALAR_FLOAT;
    call->width = to_bool ? 1 : typing == TYPING_VECTOR ? call->argument_count : operands.width;
    call->animates = typing == TYPING_RANDOM;
    if (operands.clash || (typing == TYPING_CHOICE && call->argument_count % 2 == 0))
        return false;
    if (typing == TYPING_LOGIC)
        return operands.numbers == 0;
    if (typing == TYPING_CHOICE || typing == TYPING_EQUALITY)
        return operands.bools == 0 || operands.numbers == 0;
    return operands.bools == 0 && (operands.width == 1 || (typing != TYPING_COMPARE && typing != TYPING_VECTOR));
}

static int add_call(Compiler *compiler, const Function *function, const int *arguments, int count) {
    Step call = {STEP_CALL, .function = function, .arguments = arguments, .argument_count = count};
    if (!infer_type(&call, survey_operands(compiler, &call)))
        return fail(compiler, "the arguments of '%s' have the wrong types", function->name);
    return add_step(compiler, call);
}

static int fail_unknown_function(Compiler *compiler, Str name) {
    Suggestion suggestion = {.wanted = name};
    size_t count;
    const Function *functions = function_table(&count);
    for (size_t i = 0; i < count; i++)
        suggestion_offer(&suggestion, functions[i].name);
    return fail(compiler, "there is no function '%.*s'%s", STR_ARG(name),
                suggestion_hint(&suggestion, "", &compiler->scratch));
}

static int compile_call(Compiler *compiler, const Expression *call) {
    bool unequal = str_is(call->text, "!=");
    const Function *function = function_find(unequal ? STR("==") : call->text);
    if (!function)
        return fail_unknown_function(compiler, call->text);
    int count = call->argument_count;
    if (count < function->fewest || count > function->most)
        return fail(compiler, "'%s' cannot take %d arguments", function->name, count);
    // The id that OptiFine's smooth() starts with is not needed: each call keeps its own state.
    int first =
        function->typing == TYPING_SMOOTH && count > 1 && (count == 4 || call->arguments[0]->kind == EXPRESSION_NUMBER);
    int *arguments = ARENA_ARRAY(&compiler->scratch, int, count + 1);
    for (int i = first; i < count; i++) {
        arguments[i] = compile(compiler, call->arguments[i]);
        if (arguments[i] == NO_STEP)
            return NO_STEP;
    }
    int step = add_call(compiler, function, arguments + first, count - first);
    return unequal && step != NO_STEP ? add_call(compiler, function_find(STR("!")), &step, 1) : step;
}

static int compile_number(Compiler *compiler, const Expression *number) {
    int64_t whole;
    bool is_int = str_to_int(number->text, &whole) && whole <= INT32_MAX;
    return add_constant(compiler, is_int ? SCALAR_INT : SCALAR_FLOAT, number->number);
}

static int compile(Compiler *compiler, const Expression *expression) {
    if (compiler->nesting == NESTING_LIMIT)
        return fail(compiler, "it lies too deep in a chain of variables");
    compiler->nesting++;
    int step = expression->kind == EXPRESSION_NUMBER   ? compile_number(compiler, expression)
               : expression->kind == EXPRESSION_NAME   ? compile_name(compiler, expression->text)
               : expression->kind == EXPRESSION_MEMBER ? compile_member(compiler, expression)
                                                       : compile_call(compiler, expression);
    compiler->nesting--;
    return step;
}

// Authors end a line with a semicolon or a comment, out of habit.
static Str without_trailer(Str text) {
    Str comment;
    str_cut(text, '#', &text, &comment);
    ptrdiff_t slashes = str_find(text, STR("//"));
    text = str_trim(slashes < 0 ? text : str_slice(text, 0, slashes));
    str_strip_suffix(&text, ";");
    return text;
}

static int compile_definition(Compiler *compiler, const CustomDefinition *definition) {
    const char *fault;
    Str text = without_trailer(str_from(definition->expression));
    const Expression *expression = expression_parse(text, LOGIC_ONE_LEVEL, &compiler->scratch, &fault);
    int value = expression ? compile(compiler, expression) : fail(compiler, "%s", fault);
    if (value == NO_STEP)
        return NO_STEP;
    Step copy = {STEP_COPY, scalar_of(definition->type), uniform_type_components(definition->type), .arguments = &value,
                 .argument_count = 1};
    const Step *step = step_at(compiler, value);
    if (step->width != copy.width || (step->scalar == SCALAR_BOOL) != (copy.scalar == SCALAR_BOOL))
        return fail(compiler, "its value is not of type %s", uniform_type_name(definition->type));
    return add_step(compiler, copy);
}

static int compile_entry(Compiler *compiler, Entry *entry) {
    if (entry->progress == DONE)
        return entry->step;
    const CustomDefinition *outer = compiler->current, *definition = entry->definition;
    compiler->current = definition;
    entry->progress = COMPILING;
    entry->step = compile_definition(compiler, definition);
    entry->progress = DONE;
    compiler->current = outer;
    if (entry->step != NO_STEP) {
        bool animates = step_at(compiler, entry->step)->animates;
        arrput(compiler->uniforms->values, ((CustomValue){definition->name, definition->type, .animates = animates}));
        arrput(compiler->uniforms->value_steps, entry->step);
    }
    return entry->step;
}

CustomUniforms *custom_uniforms_compile(const CustomDefinition *definitions, size_t count, Diags *diags) {
    Compiler compiler = {MEM_NEW(CustomUniforms), .diags = diags};
    for (size_t i = 0; i < count; i++)
        arrput(compiler.entries, ((Entry){.definition = &definitions[i]}));
    for (size_t i = count; i-- > 0;)
        map_put(&compiler.entry_by_name, str_from(definitions[i].name), &compiler.entries[i]);
    array_each (entry, compiler.entries)
        if (map_get(&compiler.entry_by_name, str_from(entry->definition->name)) == entry)
            compile_entry(&compiler, entry);
    arrfree(compiler.entries);
    map_free(&compiler.entry_by_name);
    arena_free(&compiler.scratch);
    return compiler.uniforms;
}

void custom_uniforms_destroy(CustomUniforms *uniforms) {
    if (!uniforms)
        return;
    arrfree(uniforms->steps);
    arrfree(uniforms->values);
    arrfree(uniforms->value_steps);
    arena_free(&uniforms->arena);
    free(uniforms);
}
