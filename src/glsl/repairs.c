// Rewrites what some drivers let pass and GLSL 3.30 does not.
#include "glsl/draft.h"

#include "base/array.h"

#define PACK_420 "GL_ARB_shading_language_420pack"

enum { ZERO_LENGTH_LIMIT = 2048 };

static void lint_420(Draft *draft, const char *id, int at, const char *what) {
    if (!draft_declares(draft, 420, PACK_420))
        draft_lint(draft, id, at, "%s needs GLSL 420, and was rewritten", what);
}

typedef struct {
    const Symbol *type;
    const Declaration *structure;
    int dimensions;
} Shape;

static Shape shape_of(const Syntax *syntax, const Declaration *variable) {
    const Reference *type = syntax->reference_at[variable->type_tokens.first];
    return (Shape){variable->type, type ? type->target : NULL, declaration_dimensions(syntax, variable)};
}

static Shape element_shape(Draft *draft, Shape shape, const Declaration *member) {
    if (shape.dimensions > 0)
        return (Shape){shape.type, shape.structure, shape.dimensions - 1};
    if (member)
        return shape_of(&draft->syntax, member);
    const char *column = arena_printf(draft->arena, "vec%d", shape.type->word->rows);
    return (Shape){.type = syntax_symbol(&draft->syntax, column)};
}

static void braces_to_constructor(Draft *draft, int open, Shape shape) {
    Syntax *syntax = &draft->syntax;
    Text name = {0};
    text_printf(&name, "%s", shape.structure ? declaration_spelling(shape.structure) : shape.type->text);
    for (int i = 0; i < shape.dimensions && i < 8; i++)
        text_append(&name, STR("[]"));
    draft_edit(draft, open)->text = arena_printf(draft->arena, "%s(", name.ptr);
    text_free(&name);

    Span rest = syntax_inside(syntax, open);
    draft_edit(draft, rest.end)->text = ")";
    if (mark_at(syntax, rest.end - 1) == ',')
        draft_drop(draft, (Span){rest.end - 1, rest.end});
    const Declaration *member = shape.structure ? shape.structure->members : NULL;
    for (Span item; syntax_next_item(syntax, &rest, &item); member = member ? member->next : NULL)
        if (mark_at(syntax, item.first) == '{')
            braces_to_constructor(draft, item.first, element_shape(draft, shape, member));
}

static void replace_qualifier(Draft *draft, const Declaration *variable, const char *qualifier, const char *text) {
    for (int at = variable->qualifier_tokens.first; at < variable->qualifier_tokens.end; at++)
        if (token_is(&draft->syntax, at, qualifier))
            draft_edit(draft, at)->text = text;
}

static void remove_const(Draft *draft, Declaration *variable) {
    variable->qualifiers &= ~(unsigned)QUALIFIER_CONST;
    replace_qualifier(draft, variable, "const", "");
    if (variable->global || !draft_declares(draft, 420, PACK_420))
        draft_lint(draft, "const-not-constant", variable->name_tokens.first,
                   "the value of `%s` is not a constant expression, so its `const` was removed", variable->name->text);
}

// "vec4[] name" in a struct or block becomes "vec4 name[]".
static void move_unsized_brackets(Draft *draft, const Declaration *owner) {
    for (const Declaration *member = owner->members; member; member = member->next) {
        Span type = member->type_tokens;
        if (type.end - type.first != 3 || mark_at(&draft->syntax, type.first + 1) != '[')
            continue;
        draft_drop(draft, (Span){type.first + 1, type.end});
        draft_wrap(draft, member->name_tokens, "", "[]");
    }
}

// False for a type that holds an array or a sampler, or is very large.
static bool write_zero(const Syntax *syntax, Shape shape, Text *out) {
    if (shape.dimensions > 0 || out->len > ZERO_LENGTH_LIMIT)
        return false;
    if (!shape.structure) {
        text_printf(out, "%s(0)", shape.type->text);
        return shape.type->word->scalar != SCALAR_NONE;
    }
    bool written = shape.structure->kind == DECLARED_STRUCT && shape.structure->members;
    text_printf(out, "%s(", declaration_spelling(shape.structure));
    for (const Declaration *member = shape.structure->members; member && written; member = member->next) {
        written = write_zero(syntax, shape_of(syntax, member), out);
        text_append(out, member->next ? STR(", ") : STR(")"));
    }
    return written;
}

// Packs add to variables that they never set, which most drivers happen to start at zero.
static void start_at_zero(Draft *draft, const Declaration *variable) {
    if (variable->kind != DECLARED_VARIABLE || variable->parameter || variable->block ||
        (variable->qualifiers & ~(unsigned)QUALIFIER_PRECISION) || !span_is_empty(variable->value))
        return;
    Text zero = {0};
    if (write_zero(&draft->syntax, shape_of(&draft->syntax, variable), &zero))
        draft_wrap(draft, variable->name_tokens, "", arena_printf(draft->arena, " = %s", zero.ptr));
    text_free(&zero);
}

// Packs expect an `out` parameter that is not assigned to leave the argument as it was.
static void keep_argument(Draft *draft, const Declaration *parameter) {
    Scalar scalar = parameter->type->word->scalar;
    bool may_convert = scalar == SCALAR_INT || scalar == SCALAR_UINT; // to a float argument, which `inout` forbids
    if (!(parameter->qualifiers & QUALIFIER_IN) && !may_convert)
        replace_qualifier(draft, parameter, "out", "inout");
}

// Expressions in a layout came with GLSL 4.40. One that cannot be worked out here is left for that version.
static void fold_layout_value(Draft *draft, Declaration *declaration, Span value) {
    if (span_is_empty(value) || (value.end - value.first == 1 && !is_name_at(&draft->syntax, value.first)))
        return;
    Constant number = syntax_evaluate(&draft->syntax, value);
    declaration->has_layout_expression |= !number.valid;
    if (!number.valid)
        return;
    draft_drop(draft, value);
    draft_edit(draft, value.first)->text = arena_printf(draft->arena, "%lld", (long long)number.value);
    if (!draft_declares(draft, 440, "GL_ARB_enhanced_layouts"))
        draft_lint(draft, "layout-expression", value.first,
                   "an expression in a layout needs GLSL 440, and was worked out");
}

static void fold_layouts(Draft *draft, Declaration *declaration) {
    const Syntax *syntax = &draft->syntax;
    for (int at = declaration->qualifier_tokens.first; at < declaration->qualifier_tokens.end;
         at = syntax_skip(syntax, at))
        if (mark_at(syntax, at) == '(')
            for (Span rest = syntax_inside(syntax, at), item; syntax_next_item(syntax, &rest, &item);)
                fold_layout_value(draft, declaration, (Span){item.first + 2, item.end});
}

static void repair_declaration(Draft *draft, Declaration *declaration) {
    Syntax *syntax = &draft->syntax;
    fold_layouts(draft, declaration);
    if (declaration->kind == DECLARED_STRUCT || declaration->kind == DECLARED_BLOCK)
        move_unsized_brackets(draft, declaration);
    if (declaration->kind != DECLARED_VARIABLE)
        return;
    if (declaration->parameter)
        keep_argument(draft, declaration);
    // The host finds uniforms by name, and chooses their texture units.
    if ((declaration->qualifiers & QUALIFIER_UNIFORM) && !strstr(declaration->type->text, "image") &&
        !symbol_is(declaration->type, "atomic_uint"))
        declaration->qualifiers &= ~(unsigned)QUALIFIER_LAYOUT;
    if (span_is_empty(declaration->value))
        return;
    if (mark_at(syntax, declaration->value.first) == '{') {
        braces_to_constructor(draft, declaration->value.first, shape_of(syntax, declaration));
        lint_420(draft, "brace-initializer", declaration->value.first, "an initializer in braces");
    }
    if ((declaration->qualifiers & QUALIFIER_CONST) && !is_constant_variable(syntax, declaration))
        remove_const(draft, declaration);
}

// The type that an operand's components have, or none if that is not plain to see.
static Scalar operand_scalar(const Syntax *syntax, int at) {
    const Symbol *symbol = syntax->tokens[at].symbol;
    const Reference *reference = syntax->reference_at[at];
    if (symbol->kind == SYMBOL_NUMBER)
        return number_is_integer(symbol) ? SCALAR_INT : SCALAR_FLOAT;
    const Declaration *target = reference ? reference->target : NULL;
    if (target && target->kind == DECLARED_FUNCTION && syntax->bindings[symbol->id].function->shadowed)
        return SCALAR_NONE; // which overload?
    return (target ? target->type : symbol)->word->scalar;
}

// A bit for the Scalar of each operand. Of a conditional, the branches count.
static unsigned operand_scalars(const Syntax *syntax, Span span) {
    int question = syntax_find(syntax, span, "?");
    unsigned scalars = 0;
    for (int at = question < span.end ? question + 1 : span.first; at < span.end; at = syntax_skip(syntax, at)) {
        if (mark_at(syntax, at) == '(' && (at == span.first || !is_name_at(syntax, at - 1)))
            scalars |= operand_scalars(syntax, syntax_inside(syntax, at));
        else if (syntax->tokens[at].symbol->kind != SYMBOL_PUNCTUATOR && mark_at(syntax, at - 1) != '.')
            scalars |= 1u << operand_scalar(syntax, at);
    }
    return scalars;
}

// A value of unknown type is converted too, unless the driver will do that itself.
static void repair_return(Draft *draft, const Reference *jump) {
    const Symbol *type = jump->within->type;
    if (span_is_empty(jump->value) || type->word->scalar != SCALAR_FLOAT || !is_vector_type(type) ||
        declaration_dimensions(&draft->syntax, jump->within) > 0)
        return;
    unsigned others = operand_scalars(&draft->syntax, jump->value) & ~(1u << SCALAR_INT | 1u << SCALAR_UINT);
    if (others == 0)
        lint_420(draft, "return-conversion", jump->at, "returning an integer as a float");
    if (others == 0 || (others == 1u << SCALAR_NONE && !caps_has_extension(draft->params->caps, PACK_420)))
        draft_wrap(draft, jump->value, arena_printf(draft->arena, "%s(", type->text), ")");
}

static bool is_number(const Syntax *syntax, Span span) {
    for (int at = span.first; at < span.end; at++) {
        const Symbol *symbol = syntax->tokens[at].symbol;
        if (symbol->kind == SYMBOL_PUNCTUATOR && (strpbrk(symbol->text, "<>=!?") || token_is(syntax, at, "&&") ||
                                                  token_is(syntax, at, "||") || token_is(syntax, at, "^^")))
            return false;
    }
    unsigned scalars = operand_scalars(syntax, span);
    return scalars && !(scalars & (1u << SCALAR_NONE | 1u << SCALAR_BOOL));
}

// NVIDIA takes a number as a condition, as C does.
static void repair_condition(Draft *draft, Span condition) {
    const Syntax *syntax = &draft->syntax;
    Span operand = {condition.first, condition.first};
    for (; operand.first < condition.end; operand.first = operand.end + 1) {
        while (mark_at(syntax, operand.first) == '!')
            operand.first++;
        operand.end = operand.first;
        while (operand.end < condition.end && !token_is(syntax, operand.end, "&&") &&
               !token_is(syntax, operand.end, "||"))
            operand.end = syntax_skip(syntax, operand.end);
        if (is_number(syntax, operand)) {
            draft_wrap(draft, operand, "bool(", ")");
            draft_lint(draft, "number-as-condition", operand.first, "a number is no condition, and was converted");
        }
    }
}

// length() of a vector or matrix, and a swizzle of a scalar.
static void repair_selector(Draft *draft, const Reference *reference) {
    Syntax *syntax = &draft->syntax;
    const Word *type = reference->target->type->word;
    int at = reference->at;
    if (type->scalar == SCALAR_NONE || declaration_dimensions(syntax, reference->target) > 0 ||
        !is_name_at(syntax, at + 2))
        return;
    const Symbol *field = syntax->tokens[at + 2].symbol;
    if (type->rows > 1 && symbol_is(field, "length") && mark_at(syntax, at + 3) == '(') {
        draft_drop(draft, (Span){at, syntax_skip(syntax, at + 3)});
        draft_edit(draft, at)->text = arena_printf(draft->arena, "%d", type->columns > 1 ? type->columns : type->rows);
        lint_420(draft, "vector-length", at, "length() of a vector or matrix");
    } else if (type->rows == 1 && field->length <= 4 && strspn(field->text, "xrs") == field->length) {
        const char *prefix = (const char *[]){"", "", "i", "u", "b"}[type->scalar];
        draft_drop(draft, (Span){at + 1, at + 3});
        if (field->length > 1)
            draft_wrap(draft, (Span){at, at + 1}, arena_printf(draft->arena, "%svec%u(", prefix, field->length), ")");
        lint_420(draft, "scalar-swizzle", at, "a swizzle of a scalar");
    }
}

// Whether two operands meet after this token with nothing between them.
static bool lacks_separator(const Syntax *syntax, int at) {
    const Symbol *symbol = syntax->tokens[at].symbol;
    const Symbol *next = syntax->tokens[at + 1].symbol;
    if (next->kind == SYMBOL_PUNCTUATOR || symbol->kind == SYMBOL_NUMBER)
        return next->kind != SYMBOL_PUNCTUATOR;
    if (symbol->mark == ')') {
        int before = syntax->partners[at] - 1;
        return syntax->tokens[before].symbol->word->kind != WORD_KEYWORD && !token_is(syntax, before, "layout");
    }
    return symbol->kind == SYMBOL_NAME && symbol->word->kind == WORD_NONE &&
           (next->word->kind == WORD_KEYWORD || next->word->scalar != SCALAR_NONE);
}

// The driver never sees a function that nothing calls, but the game's loaders parse it.
static void check_dropped_function(Draft *draft, const Declaration *function) {
    for (int at = function->value.first; at < function->value.end - 1; at++) {
        if (lacks_separator(&draft->syntax, at)) {
            draft_lint(draft, "unused-syntax-error", at,
                       "something is missing after `%s`, in a function that nothing calls",
                       draft->syntax.tokens[at].symbol->text);
            return;
        }
    }
}

// NVIDIA and Iris take "1f" for "1.0".
static void repair_number(Draft *draft, int at) {
    const Symbol *number = draft->syntax.tokens[at].symbol;
    size_t digits = number->kind == SYMBOL_NUMBER ? strspn(number->text, "0123456789") : 0;
    if (digits == 0 || digits + 1 != number->length || !strchr("fF", number->text[digits]) ||
        draft_respelling(draft, at))
        return;
    draft_edit(draft, at)->text = arena_printf(draft->arena, "%.*s.0", (int)digits, number->text);
    draft_lint(draft, "float-without-point", at, "`%s` needs a decimal point, and was given one", number->text);
}

void repair_syntax(Draft *draft) {
    Syntax *syntax = &draft->syntax;
    array_each (at, syntax->stray_semicolons)
        if (syntax->unit->version < 460)
            draft_lint(draft, "stray-semicolon", *at, "a semicolon that ends nothing was removed");
    array_each (global, syntax->globals) {
        if ((*global)->kind == DECLARED_FUNCTION && (*global)->reach == REACH_NONE)
            check_dropped_function(draft, *global);
        for (int at = (*global)->value.first; (*global)->reach != REACH_NONE && at < (*global)->value.end; at++)
            repair_number(draft, at);
    }
    array_each (declaration, syntax->resolved)
        repair_declaration(draft, *declaration);
    array_each (reference, syntax->references)
        if ((*reference)->kind == REFERENCE_VALUE && (*reference)->target &&
            mark_at(syntax, (*reference)->at + 1) == '.')
            repair_selector(draft, *reference);
    array_each (guard, syntax->guards) {
        Span condition = (*guard)->condition;
        if (condition.first >= 2 &&
            (token_is(syntax, condition.first - 2, "if") || token_is(syntax, condition.first - 2, "while")))
            repair_condition(draft, condition);
    }
    array_each (reference, syntax->references) {
        if ((*reference)->kind == REFERENCE_JUMP)
            repair_return(draft, *reference);
        else if ((*reference)->kind == REFERENCE_DECLARATION)
            start_at_zero(draft, (*reference)->target);
    }
}
