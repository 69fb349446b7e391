// Walks the code that can be reached, and finds what each name in it refers to.
#include "glsl/syntax.h"

#include "base/array.h"

enum { STATEMENT_DEPTH_LIMIT = 300, OVERLOAD_LIMIT = 256 };

typedef struct {
    Syntax *syntax;
    Declaration *within;
    const Guard *guard;
    int depth;
    Declaration **locals; // stb_ds array of those in scope
} Resolver;

static int resolve_statement(Resolver *resolver, int at, int limit);

static Reference *add_reference(Resolver *resolver, ReferenceKind kind, int at, Declaration *target) {
    Syntax *syntax = resolver->syntax;
    Reference *reference = syntax->reference_at[at] = ARENA_NEW(syntax->arena, Reference);
    *reference = (Reference){kind, at, syntax->tokens[at].symbol, target, resolver->within, .guard = resolver->guard};
    arrput(syntax->references, reference);
    return reference;
}

static bool is_step(const Syntax *syntax, int at) {
    return at >= 0 && (token_is(syntax, at, "++") || token_is(syntax, at, "--"));
}

static bool is_assignment(const Symbol *symbol) {
    return symbol->kind == SYMBOL_PUNCTUATOR && symbol->text[symbol->length - 1] == '=' &&
           (symbol->length != 2 || !strchr("=!<>", symbol->text[0]));
}

// `statement` is the expression statement that holds it, or empty.
static void resolve_value(Resolver *resolver, int at, Span statement) {
    Syntax *syntax = resolver->syntax;
    Reference *reference =
        add_reference(resolver, REFERENCE_VALUE, at, syntax->bindings[syntax->tokens[at].symbol->id].value);
    int after = syntax_skip_selectors(syntax, at + 1);
    reference->written =
        is_assignment(syntax->tokens[after].symbol) || is_step(syntax, after) || is_step(syntax, at - 1);
    if (reference->written && at == statement.first)
        reference->value = (Span){at + 1, statement.end};
    reference->written |= syntax->is_out_argument[at];
    if (reference->target) {
        reference->target->written |= reference->written;
        reference->target->compared |= token_is(syntax, after, "==") || token_is(syntax, after, "!=");
    }
}

static void note_written_arguments(Resolver *resolver, const Declaration *function, int open) {
    Span rest = syntax_inside(resolver->syntax, open);
    Span item;
    for (const Declaration *parameter = function->members;
         parameter && syntax_next_item(resolver->syntax, &rest, &item); parameter = parameter->next)
        if (parameter->qualifiers & QUALIFIER_OUT)
            resolver->syntax->is_out_argument[item.first] = true;
}

// Overloads are told apart only by how many arguments they take.
static Declaration *next_overload(Declaration *function, int arity) {
    for (int tried = 0; function && function->member_count != arity; function = function->shadowed)
        if (++tried == OVERLOAD_LIMIT)
            return NULL;
    return function;
}

static void resolve_call(Resolver *resolver, int at) {
    Syntax *syntax = resolver->syntax;
    const Symbol *name = syntax->tokens[at].symbol;
    const Binding *binding = &syntax->bindings[name->id];
    int arity = 0;
    for (Span rest = syntax_inside(syntax, at + 1), item; syntax_next_item(syntax, &rest, &item);)
        arity++;
    Declaration *target = next_overload(binding->function, arity);
    if (target)
        note_written_arguments(resolver, target, at + 1);
    else if (binding->value && binding->value->kind == DECLARED_STRUCT)
        target = binding->value;
    else if (symbol_is(name, "modf") || symbol_is(name, "frexp"))
        syntax->is_out_argument[syntax_argument(syntax, at + 1, 1).first] = true;
    add_reference(resolver, REFERENCE_CALL, at, target)->arity = arity;
}

// Most keywords and types matter to no pass, and get no reference.
static bool is_plain_word(const Word *word) {
    return word->kind == WORD_KEYWORD || (word->kind == WORD_TYPE && !word->version);
}

static void resolve_names(Resolver *resolver, Span span, Span statement) {
    Syntax *syntax = resolver->syntax;
    for (int at = span.first; at < span.end; at++) {
        const Symbol *name = syntax->tokens[at].symbol;
        if (name->kind != SYMBOL_NAME || (is_plain_word(name->word) && !syntax->bindings[name->id].value))
            continue;
        if (at > 0 && mark_at(syntax, at - 1) == '.') {
            if (name->word->kind != WORD_NONE)
                add_reference(resolver, REFERENCE_FIELD, at, NULL);
        } else if (mark_at(syntax, at + 1) == '(') {
            resolve_call(resolver, at);
        } else {
            resolve_value(resolver, at, statement);
        }
    }
}

static void resolve_expression(Resolver *resolver, Span span) {
    resolve_names(resolver, span, (Span){-1, -1});
}

static void resolve_qualifiers(Resolver *resolver, Span span) {
    Syntax *syntax = resolver->syntax;
    for (int at = span.first; at < span.end; at = syntax_skip(syntax, at)) {
        if (syntax->tokens[at].symbol->word->extension)
            add_reference(resolver, REFERENCE_VALUE, at, NULL);
        if (mark_at(syntax, at) == '(')
            for (Span rest = syntax_inside(syntax, at), item; syntax_next_item(syntax, &rest, &item);)
                resolve_expression(resolver, (Span){item.first + 1, item.end});
    }
}

static void bind_local(Resolver *resolver, Declaration *local) {
    if (!local->name)
        return;
    Declaration **slot = &resolver->syntax->bindings[local->name->id].value;
    local->shadowed = *slot;
    *slot = local;
    arrput(resolver->locals, local);
}

static void leave_scope(Resolver *resolver, ptrdiff_t local_count) {
    while (arrlen(resolver->locals) > local_count) {
        Declaration *local = arrpop(resolver->locals);
        resolver->syntax->bindings[local->name->id].value = local->shadowed;
    }
}

static void resolve_declaration(Resolver *resolver, Declaration *declaration, bool is_field) {
    bool is_function = declaration->kind == DECLARED_FUNCTION;
    arrput(resolver->syntax->resolved, declaration);
    resolve_qualifiers(resolver, declaration->qualifier_tokens);
    resolve_expression(resolver, declaration->type_tokens);
    if (declaration->name) {
        Span name = declaration->name_tokens;
        Reference *reference = add_reference(resolver, is_field ? REFERENCE_FIELD : REFERENCE_DECLARATION, name.first,
                                             is_field ? NULL : declaration);
        reference->written = !is_function && !span_is_empty(declaration->value);
        reference->value = declaration->value;
        resolve_expression(resolver, (Span){name.first + 1, name.end});
    }
    ptrdiff_t scope = arrlen(resolver->locals);
    for (Declaration *member = declaration->members; member; member = member->next) {
        resolve_declaration(resolver, member, !is_function && !member->block);
        if (is_function)
            bind_local(resolver, member);
    }
    if (!is_function)
        resolve_expression(resolver, declaration->value);
    else if (!span_is_empty(declaration->value))
        resolve_statement(resolver, declaration->value.first, declaration->value.end);
    leave_scope(resolver, scope);
}

static Guard *enter_guard(Resolver *resolver, Span condition) {
    Guard *guard = ARENA_NEW(resolver->syntax->arena, Guard);
    *guard = (Guard){condition, .outer = resolver->guard};
    arrput(resolver->syntax->guards, guard);
    resolver->guard = guard;
    return guard;
}

static bool is_controlled(const Syntax *syntax, int at, const char *keyword) {
    return token_is(syntax, at, keyword) && mark_at(syntax, at + 1) == '(';
}

// An if, while or switch. A chain of "else if" is a loop here, however long it is.
static int resolve_branches(Resolver *resolver, int at, int limit) {
    Syntax *syntax = resolver->syntax;
    do {
        bool is_if = token_is(syntax, at, "if");
        Span condition = syntax_inside(syntax, at + 1);
        resolve_expression(resolver, condition);
        enter_guard(resolver, condition);
        at = resolve_statement(resolver, condition.end + 1, limit);
        if (!is_if || !token_is(syntax, at, "else"))
            return at;
    } while (is_controlled(syntax, ++at, "if"));
    return resolve_statement(resolver, at, limit);
}

static int resolve_for(Resolver *resolver, int at, int limit) {
    Span header = syntax_inside(resolver->syntax, at + 1);
    Guard *guard = enter_guard(resolver, header);
    resolve_expression(resolver, (Span){resolve_statement(resolver, header.first, header.end), header.end});
    guard->body = (Span){header.end + 1, resolve_statement(resolver, header.end + 1, limit)};
    return guard->body.end;
}

static int resolve_do(Resolver *resolver, int at, int limit) {
    Guard *guard = enter_guard(resolver, (Span){0});
    at = resolve_statement(resolver, at + 1, limit);
    if (!is_controlled(resolver->syntax, at, "while"))
        return at;
    guard->condition = syntax_inside(resolver->syntax, at + 1);
    return resolve_branches(resolver, at, limit);
}

static int resolve_block(Resolver *resolver, int open) {
    Span inside = syntax_inside(resolver->syntax, open);
    while (!span_is_empty(inside))
        inside.first = resolve_statement(resolver, inside.first, inside.end);
    return inside.end + 1;
}

// A statement that holds others. Returns `at` if it is not one.
static int resolve_compound(Resolver *resolver, int at, int limit) {
    Syntax *syntax = resolver->syntax;
    const Guard *guard = resolver->guard;
    ptrdiff_t scope = arrlen(resolver->locals);
    resolver->depth++;
    if (mark_at(syntax, at) == '{')
        at = resolve_block(resolver, at);
    else if (is_controlled(syntax, at, "if") || is_controlled(syntax, at, "while") ||
             is_controlled(syntax, at, "switch"))
        at = resolve_branches(resolver, at, limit);
    else if (is_controlled(syntax, at, "for"))
        at = resolve_for(resolver, at, limit);
    else if (token_is(syntax, at, "do"))
        at = resolve_do(resolver, at, limit);
    resolver->depth--;
    leave_scope(resolver, scope);
    resolver->guard = guard;
    return at;
}

static int resolve_simple(Resolver *resolver, int at, int limit) {
    Syntax *syntax = resolver->syntax;
    bool is_label = token_is(syntax, at, "case") || token_is(syntax, at, "default");
    Span statement = {at, syntax_find(syntax, (Span){at, limit}, is_label ? ":;" : ";")};
    if (token_is(syntax, at, "return") || token_is(syntax, at, "break") || token_is(syntax, at, "continue") ||
        token_is(syntax, at, "discard"))
        add_reference(resolver, REFERENCE_JUMP, at, NULL)->value = (Span){at + 1, statement.end};
    resolve_names(resolver, statement, statement);
    return statement.end < limit ? statement.end + 1 : limit;
}

// Returns where the next statement starts.
static int resolve_statement(Resolver *resolver, int at, int limit) {
    if (at >= limit)
        return limit;
    int end = resolver->depth < STATEMENT_DEPTH_LIMIT ? resolve_compound(resolver, at, limit) : at;
    if (end > at)
        return end;
    for (Declaration *local = syntax_parse_declaration(resolver->syntax, &end, limit); local; local = local->next) {
        resolve_declaration(resolver, local, false);
        bind_local(resolver, local);
    }
    return end > at ? end : resolve_simple(resolver, at, limit);
}

static void mark(Declaration *declaration, Reach reach, Declaration ***pending) {
    if (declaration->block)
        declaration = declaration->block;
    if (!declaration->global || declaration->reach >= reach)
        return;
    declaration->reach = reach;
    arrput(*pending, declaration);
}

void syntax_reach(Syntax *syntax, Declaration *root, Reach reach) {
    Resolver resolver = {.syntax = syntax};
    Declaration **pending = NULL;
    mark(root, reach, &pending);
    while (arrlen(pending) > 0) {
        Declaration *global = resolver.within = arrpop(pending);
        if (global->end_reference == 0) {
            global->first_reference = (int)arrlen(syntax->references);
            resolve_declaration(&resolver, global, false);
            global->end_reference = (int)arrlen(syntax->references);
        }
        // Reaching a function reaches its prototype and the overloads that it could be taken for.
        Declaration *overload = global->kind == DECLARED_FUNCTION ? syntax->bindings[global->name->id].function : NULL;
        for (int i = 0; i < OVERLOAD_LIMIT && (overload = next_overload(overload, global->member_count)); i++) {
            mark(overload, reach, &pending);
            overload = overload->shadowed;
        }
        for (int i = global->first_reference; i < global->end_reference; i++)
            if (syntax->references[i]->target)
                mark(syntax->references[i]->target, reach, &pending);
    }
    arrfree(pending);
    arrfree(resolver.locals);
}
