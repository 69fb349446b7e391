// Follows gl_Position through main() as a product of known matrices and the vertex.
// A product is a string with a letter for each factor; an inverse is the other case. NULL is anything else.
#include "glsl/flow.h"

#include "base/array.h"

enum { PRODUCT_LIMIT = 16 };

static const struct {
    const char *name, *product;
} FACTORS[] = {
    {"gl_Vertex", "."},
    {"vaPosition", "."},
    {"gl_ModelViewMatrix", "M"},
    {"modelViewMatrix", "M"},
    {"gl_ModelViewMatrixInverse", "m"},
    {"gl_ProjectionMatrix", "P"},
    {"projectionMatrix", "P"},
    {"gl_ProjectionMatrixInverse", "p"},
    {"gl_ModelViewProjectionMatrix", "PM"},
    {"gbufferProjection", "P"},
    {"gbufferProjectionInverse", "p"},
    {"gbufferModelView", "G"},
    {"gbufferModelViewInverse", "g"},
    {"shadowModelView", "S"},
    {"shadowModelViewInverse", "s"},
};

static const char *product_of(Syntax *syntax, Span span);

static const char *multiply(Syntax *syntax, const char *left, const char *right) {
    if (!left || !right || strchr(left, '.') || strlen(left) + strlen(right) > PRODUCT_LIMIT)
        return NULL;
    int kept = (int)strlen(left);
    for (; kept > 0 && (left[kept - 1] ^ *right) == ('a' ^ 'A'); kept--)
        right++;
    return arena_printf(syntax->arena, "%.*s%s", kept, left, right);
}

// A point keeps its w of 1 until it is projected, so dropping w and putting it back changes nothing.
static const char *unless_projected(const char *product) {
    return product && strchr(product, '.') && !strpbrk(product, "Pp") ? product : NULL;
}

static bool is_one(const Syntax *syntax, Span span) {
    double value;
    const char *text = syntax->tokens[span.first].symbol->text;
    return span.end - span.first == 1 && str_to_double((Str){text, strcspn(text, "fF")}, &value) && value == 1;
}

static const char *product_of_name(const Reference *reference) {
    const Declaration *target = reference->target;
    if (target && !(target->global && (target->qualifiers & (QUALIFIER_UNIFORM | QUALIFIER_IN))))
        return target->transform;
    for (size_t i = 0; i < COUNT_OF(FACTORS); i++)
        if (symbol_is(reference->name, FACTORS[i].name))
            return FACTORS[i].product;
    return NULL;
}

static const char *product_of_factor(Syntax *syntax, Span span) {
    int at = span.first;
    int length = span.end - at;
    if (length > 2 && mark_at(syntax, span.end - 2) == '.' && token_is(syntax, span.end - 1, "xyz") &&
        mark_at(syntax, span.end - 4 < at ? at : span.end - 4) != '.')
        return unless_projected(product_of_factor(syntax, (Span){at, span.end - 2}));
    if (mark_at(syntax, at) == '(' && syntax_skip(syntax, at) == span.end)
        return product_of(syntax, syntax_inside(syntax, at));
    if (length == 3 && token_is(syntax, at, "ftransform") && !syntax->reference_at[at]->target)
        return "PM.";
    if (token_is(syntax, at, "vec4") && syntax_skip(syntax, at + 1) == span.end &&
        is_one(syntax, syntax_argument(syntax, at + 1, 1)))
        return unless_projected(product_of(syntax, syntax_argument(syntax, at + 1, 0)));
    return length == 1 && syntax->reference_at[at] ? product_of_name(syntax->reference_at[at]) : NULL;
}

static const char *product_of(Syntax *syntax, Span span) {
    if (span.end - span.first > 2 && mark_at(syntax, span.end - 2) == '+' &&
        (token_is(syntax, span.end - 1, "chunkOffset") || token_is(syntax, span.end - 1, "modelOffset")))
        span.end -= 2; // zero, here
    const char *product = span_is_empty(span) ? NULL : "";
    while (product && !span_is_empty(span)) {
        int end = syntax_find(syntax, span, "*");
        product = multiply(syntax, product, product_of_factor(syntax, (Span){span.first, end}));
        span.first = end + 1;
    }
    return product;
}

static const char *assigned_product(Syntax *syntax, const Reference *reference) {
    Span value = reference->value;
    if (reference->guard || span_is_empty(value))
        return NULL;
    if (reference->kind == REFERENCE_DECLARATION)
        return product_of(syntax, value);
    return mark_at(syntax, value.first) == '=' ? product_of(syntax, (Span){value.first + 1, value.end}) : NULL;
}

static bool is_position(const Reference *reference) {
    return symbol_is(reference->name, "gl_Position");
}

bool keeps_vertices_in_place(Syntax *syntax) {
    const Declaration *entry = syntax_main(syntax);
    array_each (each, syntax->references) {
        const Reference *reference = *each;
        if (reference->within == entry || !reference->written)
            continue;
        if (is_position(reference))
            return false;
        if (reference->target)
            reference->target->written_outside_main = true;
    }
    const char *position = NULL;
    for (int i = entry ? entry->first_reference : 0; entry && i < entry->end_reference; i++) {
        const Reference *reference = syntax->references[i];
        if (reference->kind == REFERENCE_JUMP && symbol_is(reference->name, "return"))
            return false;
        if (reference->written && is_position(reference))
            position = assigned_product(syntax, reference);
        else if (reference->written && reference->target && !reference->target->written_outside_main)
            reference->target->transform = assigned_product(syntax, reference);
    }
    return position && strcmp(position, "PM.") == 0;
}
