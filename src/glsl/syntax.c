// Questions about parsed code.
#include "glsl/syntax.h"

enum { CONSTANT_DEPTH_LIMIT = 32, ELEMENT_LIMIT = 1 << 30 };

int syntax_find(const Syntax *syntax, Span span, const char *marks) {
    int at = span.first;
    while (at < span.end && !(mark_at(syntax, at) && strchr(marks, mark_at(syntax, at))))
        at = syntax_skip(syntax, at);
    return at < span.end ? at : span.end;
}

bool syntax_next_item(const Syntax *syntax, Span *rest, Span *item) {
    if (span_is_empty(*rest))
        return false;
    *item = (Span){rest->first, syntax_find(syntax, *rest, ",")};
    rest->first = item->end + 1;
    return true;
}

Span syntax_argument(const Syntax *syntax, int open, int index) {
    for (Span rest = syntax_inside(syntax, open), item; syntax_next_item(syntax, &rest, &item); index--)
        if (index == 0)
            return item;
    return (Span){0};
}

int syntax_skip_selectors(const Syntax *syntax, int at) {
    while (mark_at(syntax, at) == '[' || (mark_at(syntax, at) == '.' && is_name_at(syntax, at + 1)))
        at = mark_at(syntax, at) == '[' ? syntax_skip(syntax, at) : at + 2;
    return at;
}

Declaration *syntax_main(const Syntax *syntax) {
    Declaration *function = syntax->bindings[syntax_symbol(syntax, "main")->id].function;
    while (function && span_is_empty(function->value))
        function = function->shadowed;
    return function;
}

static Constant value_of_name(void *context, const Token *name) {
    Syntax *syntax = context;
    const Reference *reference = syntax->reference_at[name - syntax->tokens];
    Declaration *target = reference ? reference->target : NULL;
    if (!target || !(target->qualifiers & QUALIFIER_CONST) || syntax->depth >= CONSTANT_DEPTH_LIMIT)
        return (Constant){0};
    if (!target->evaluated) {
        target->evaluated = true;
        syntax->depth++;
        target->number = syntax_evaluate(syntax, target->value);
        syntax->depth--;
    }
    return target->number;
}

Constant syntax_evaluate(Syntax *syntax, Span span) {
    Constant result =
        constant_evaluate((TokenRange){syntax->tokens + span.first, syntax->tokens + span.end}, value_of_name, syntax);
    result.valid &= result.exact == (double)result.value;
    return result;
}

static int count_brackets(const Syntax *syntax, Span span) {
    int count = 0;
    for (int at = span.first; at < span.end; at = syntax_skip(syntax, at))
        count += mark_at(syntax, at) == '[';
    return count;
}

int declaration_dimensions(const Syntax *syntax, const Declaration *declaration) {
    return count_brackets(syntax, declaration->type_tokens) + count_brackets(syntax, declaration->name_tokens);
}

static int64_t multiply_sizes(Syntax *syntax, Span span, int64_t count) {
    for (int at = span.first; at < span.end; at = syntax_skip(syntax, at)) {
        if (mark_at(syntax, at) != '[')
            continue;
        Constant size = syntax_evaluate(syntax, syntax_inside(syntax, at));
        bool known = size.valid && size.value > 0 && size.value < ELEMENT_LIMIT && count * size.value < ELEMENT_LIMIT;
        count = known ? count * size.value : 0;
    }
    return count;
}

int64_t declaration_element_count(Syntax *syntax, const Declaration *declaration) {
    return multiply_sizes(syntax, declaration->name_tokens, multiply_sizes(syntax, declaration->type_tokens, 1));
}

bool declaration_layout(const Syntax *syntax, const Declaration *declaration, const char *key, Span *value) {
    for (int at = declaration->qualifier_tokens.first; at < declaration->qualifier_tokens.end;
         at = syntax_skip(syntax, at)) {
        if (mark_at(syntax, at) != '(')
            continue;
        for (Span rest = syntax_inside(syntax, at), item; syntax_next_item(syntax, &rest, &item);) {
            *value = (Span){item.first + 2 < item.end ? item.first + 2 : item.end, item.end};
            if (str_is_nocase(symbol_str(syntax->tokens[item.first].symbol), key))
                return true;
        }
    }
    return false;
}

int declaration_layout_number(Syntax *syntax, const Declaration *declaration, const char *key) {
    Span value;
    Constant number =
        declaration_layout(syntax, declaration, key, &value) ? syntax_evaluate(syntax, value) : (Constant){0};
    return number.valid && number.value >= 0 && number.value < ELEMENT_LIMIT ? (int)number.value : -1;
}
