// Pairs brackets and finds declarations. Expressions and statements are left as tokens.
#include "glsl/syntax.h"

#include "base/array.h"

#include <stdlib.h>

enum {
    BRACKET_DEPTH_LIMIT = 256,
    EXPRESSION_LENGTH_LIMIT = 10000, // drivers recurse over an expression, and crash on a very long one
    GLOBAL_LIMIT = 20000,
    REPEATED_TOKEN_LIMIT = 4096, // each variable of a statement repeats its qualifiers and type
};

static bool fail_at(const Syntax *syntax, int at, const char *fault, Diags *diags) {
    const char *message = arena_printf(syntax->arena, "`%.80s` %s", syntax->tokens[at].symbol->text, fault);
    origin_report(syntax->unit->visits, token_origin(&syntax->tokens[at]),
                  (Diag){SEVERITY_ERROR, "glsl-error", .message = message}, diags);
    return false;
}

static bool pair_brackets(Syntax *syntax, Diags *diags) {
    int open[BRACKET_DEPTH_LIMIT];
    int depth = 0;
    for (int at = 0; at < syntax->token_count; at++) {
        char mark = mark_at(syntax, at);
        if (mark == '(' || mark == '[' || mark == '{') {
            if (depth == BRACKET_DEPTH_LIMIT)
                return fail_at(syntax, at, "is nested too deeply", diags);
            open[depth++] = at;
        } else if (mark == ')' || mark == ']' || mark == '}') {
            char opener = depth > 0 ? mark_at(syntax, open[depth - 1]) : 0;
            if (opener != (mark == ')' ? '(' : mark == ']' ? '[' : '{'))
                return opener && opener != '{' ? fail_at(syntax, open[depth - 1], "is never closed", diags)
                                               : fail_at(syntax, at, "closes nothing", diags);
            syntax->partners[at] = open[--depth];
            syntax->partners[open[depth]] = at;
        }
    }
    return depth == 0 || fail_at(syntax, open[depth - 1], "is never closed", diags);
}

// Only the longest way in through the brackets counts, so a large table, or macros that double up, are no fault.
static bool expressions_fit(const Syntax *syntax, Diags *diags) {
    struct {
        int length, inner, longest; // of this item outside brackets; of its longest brackets; of any item
    } levels[BRACKET_DEPTH_LIMIT + 1] = {0}, *level = levels;
    const Symbol *label = syntax_symbol(syntax, "case");
    for (int at = 0; at < syntax->token_count; at++) {
        char mark = mark_at(syntax, at);
        if (mark == '(' || mark == '[') {
            level++;
            level->length = level->inner = level->longest = 0;
        } else if (mark == ')' || mark == ']') {
            level--;
            level->inner = level[1].longest > level->inner ? level[1].longest : level->inner;
        } else if (mark == ',' || mark == ';' || mark == '{' || mark == '}' || syntax->tokens[at].symbol == label) {
            level->length = level->inner = 0;
        }
        int length = ++level->length + level->inner;
        level->longest = length > level->longest ? length : level->longest;
        if (length > EXPRESSION_LENGTH_LIMIT)
            return fail_at(syntax, at, "is in an expression that is too long", diags);
    }
    return true;
}

static int skip_array_sizes(const Syntax *syntax, int at) {
    while (mark_at(syntax, at) == '[')
        at = syntax_skip(syntax, at);
    return at;
}

// A word such as `sample` is a qualifier only where a name could not stand.
static bool is_qualifier(const Syntax *syntax, int at) {
    const Word *word = syntax->tokens[at].symbol->word;
    if (word->kind != WORD_QUALIFIER)
        return false;
    if (word->bits == QUALIFIER_LAYOUT)
        return mark_at(syntax, at + 1) == '(';
    return is_name_at(syntax, at + 1) || (mark_at(syntax, at + 1) == ';' && !word->version);
}

// Reads the qualifiers, and takes what follows for a type.
static Declaration parse_head(const Syntax *syntax, int first) {
    Declaration head = {0};
    int at = first;
    for (; is_qualifier(syntax, at); at += 1) {
        unsigned bits = syntax->tokens[at].symbol->word->bits;
        head.qualifiers |= bits;
        if (bits == QUALIFIER_LAYOUT)
            at = syntax->partners[at + 1];
    }
    head.qualifier_tokens = (Span){first, at};
    head.type = syntax->tokens[at].symbol;
    head.type_tokens = (Span){at, is_name_at(syntax, at) ? skip_array_sizes(syntax, at + 1) : at};
    return head;
}

static bool names_something(const Syntax *syntax, const Declaration *head) {
    return head->type->kind == SYMBOL_NAME && head->type->word->kind != WORD_KEYWORD &&
           is_name_at(syntax, head->type_tokens.end);
}

static Declaration *declare(Syntax *syntax, const Declaration *head, DeclarationKind kind, int name_at) {
    Declaration *declaration = arena_copy(syntax->arena, head, sizeof *head);
    declaration->kind = kind;
    declaration->name_tokens = (Span){name_at, name_at};
    if (is_name_at(syntax, name_at)) {
        declaration->name = syntax->tokens[name_at].symbol;
        declaration->name_tokens.end = skip_array_sizes(syntax, name_at + 1);
    }
    return declaration;
}

// NULL unless the names run up to a semicolon, which *at is moved past.
static Declaration *parse_variables(Syntax *syntax, const Declaration *head, int *at, int limit) {
    Declaration *first = NULL;
    Declaration **link = &first;
    int repeated = 0;
    for (int next = *at; next < limit && is_name_at(syntax, next) && repeated < REPEATED_TOKEN_LIMIT; next++) {
        repeated += *at - head->qualifier_tokens.first;
        Declaration *variable = *link = declare(syntax, head, DECLARED_VARIABLE, next);
        variable->sibling = first;
        link = &variable->next;
        next = variable->name_tokens.end;
        if (mark_at(syntax, next) == '=') {
            variable->value = (Span){next + 1, syntax_find(syntax, (Span){next, limit}, ",;")};
            next = variable->value.end;
            if (span_is_empty(variable->value))
                break;
        }
        if (mark_at(syntax, next) == ';') {
            *at = next + 1;
            return first;
        }
        if (mark_at(syntax, next) != ',')
            break;
    }
    return NULL;
}

static void parse_members(Syntax *syntax, Declaration *owner, int open) {
    Declaration **link = &owner->members;
    for (Span rest = syntax_inside(syntax, open); !span_is_empty(rest);) {
        *link = syntax_parse_declaration(syntax, &rest.first, rest.end);
        if (!*link)
            return;
        for (; *link; link = &(*link)->next)
            owner->member_count++;
    }
}

// The struct comes first in the list, then any variables declared with it.
static Declaration *parse_struct(Syntax *syntax, Declaration head, int *at, int limit) {
    int keyword = head.type_tokens.first;
    int open = keyword + 1 + is_name_at(syntax, keyword + 1);
    if (mark_at(syntax, open) != '{')
        return NULL;
    int end = syntax_skip(syntax, open);
    Declaration *structure = declare(syntax, &(Declaration){.type = head.type}, DECLARED_STRUCT, keyword + 1);
    structure->tokens = (Span){keyword, end};
    parse_members(syntax, structure, open);
    head.type = structure->name ? structure->name : head.type;
    head.type_tokens = structure->name ? structure->name_tokens : structure->tokens;
    if (mark_at(syntax, end) == ';')
        end++;
    else if (!(structure->next = parse_variables(syntax, &head, &end, limit)))
        return NULL;
    *at = end;
    return structure;
}

Declaration *syntax_parse_declaration(Syntax *syntax, int *at, int limit) {
    Declaration head = parse_head(syntax, *at);
    if (symbol_is(head.type, "struct"))
        return parse_struct(syntax, head, at, limit);
    int end = head.type_tokens.end;
    Declaration *variables = names_something(syntax, &head) ? parse_variables(syntax, &head, &end, limit) : NULL;
    if (variables)
        *at = end;
    return variables;
}

static Declaration *parse_function(Syntax *syntax, const Declaration *head) {
    int open = head->type_tokens.end + 1;
    if (!names_something(syntax, head) || mark_at(syntax, open) != '(')
        return NULL;
    int body = syntax_skip(syntax, open);
    if (mark_at(syntax, body) != '{' && mark_at(syntax, body) != ';')
        return NULL;
    Declaration *function = declare(syntax, head, DECLARED_FUNCTION, open - 1);
    function->tokens = (Span){head->qualifier_tokens.first, syntax_skip(syntax, body)};
    if (mark_at(syntax, body) == '{')
        function->value = (Span){body, function->tokens.end};
    Declaration **link = &function->members;
    for (Span rest = syntax_inside(syntax, open), item; syntax_next_item(syntax, &rest, &item);) {
        Declaration parameter = parse_head(syntax, item.first);
        if (symbol_is(parameter.type, "void"))
            continue;
        parameter.parameter = true;
        *link = declare(syntax, &parameter, DECLARED_VARIABLE, parameter.type_tokens.end);
        link = &(*link)->next;
        function->member_count++;
    }
    return function;
}

static void bind_global(Syntax *syntax, Declaration *declaration) {
    if (!declaration->name)
        return;
    Binding *binding = &syntax->bindings[declaration->name->id];
    Declaration **slot = declaration->kind == DECLARED_FUNCTION ? &binding->function : &binding->value;
    declaration->shadowed = *slot;
    *slot = declaration;
}

// An interface block. Its instance, or without one each member, is a name of its own.
static Declaration *parse_block(Syntax *syntax, const Declaration *head) {
    int open = head->type_tokens.end;
    if (!head->qualifiers || head->type->kind != SYMBOL_NAME || symbol_is(head->type, "struct") ||
        mark_at(syntax, open) != '{')
        return NULL;
    Declaration *instance =
        declare(syntax, &(Declaration){.type = head->type}, DECLARED_VARIABLE, syntax_skip(syntax, open));
    if (mark_at(syntax, instance->name_tokens.end) != ';')
        return NULL;
    Declaration *block = declare(syntax, head, DECLARED_BLOCK, open);
    block->type_tokens = (Span){0};
    block->tokens = (Span){head->qualifier_tokens.first, instance->name_tokens.end + 1};
    parse_members(syntax, block, open);
    for (Declaration *named = instance->name ? instance : block->members; named; named = named->next) {
        named->block = block;
        bind_global(syntax, named);
    }
    if (instance->name) {
        instance->next = block->members;
        block->members = instance;
    }
    return block;
}

static Declaration *parse_other(Syntax *syntax, const Declaration *head) {
    int first = head->qualifier_tokens.first;
    Declaration *other = arena_copy(syntax->arena, head, sizeof *head);
    int last = syntax_find(syntax, (Span){first, syntax->token_count}, ";{=");
    if (mark_at(syntax, last) == '=')
        last = syntax_find(syntax, (Span){last, syntax->token_count}, ";");
    other->kind = DECLARED_OTHER;
    other->type_tokens = (Span){0};
    other->tokens = (Span){first, last < syntax->token_count ? syntax_skip(syntax, last) : last};
    other->value = (Span){head->qualifier_tokens.end, other->tokens.end};
    return other;
}

static Declaration *parse_global(Syntax *syntax, int *at) {
    Declaration head = parse_head(syntax, *at);
    Declaration *found = parse_function(syntax, &head);
    if (!found)
        found = parse_block(syntax, &head);
    Declaration *list = found ? NULL : syntax_parse_declaration(syntax, at, syntax->token_count);
    if (list)
        return list;
    if (!found)
        found = parse_other(syntax, &head);
    *at = found->tokens.end;
    return found;
}

bool syntax_parse(Syntax *syntax, const GlslUnit *unit, Arena *arena, Diags *diags) {
    *syntax = (Syntax){unit, unit->tokens, unit->token_count, .arena = arena};
    lexicon_intern(unit->lexicon, STR("main")); // so that it has a binding
    syntax->partners = MEM_ARRAY(int, unit->token_count + END_TOKENS);
    syntax->reference_at = MEM_ARRAY(Reference *, unit->token_count + END_TOKENS);
    syntax->is_out_argument = ARENA_ARRAY(arena, bool, unit->token_count + END_TOKENS);
    syntax->binding_count = lexicon_name_count(unit->lexicon);
    syntax->bindings = MEM_ARRAY(Binding, syntax->binding_count);
    if (!pair_brackets(syntax, diags) || !expressions_fit(syntax, diags))
        return false;
    for (int at = 0; at < syntax->token_count;) {
        if (arrlen(syntax->globals) > GLOBAL_LIMIT)
            return fail_at(syntax, at, "starts one global declaration too many", diags);
        if (mark_at(syntax, at) == ';') {
            arrput(syntax->stray_semicolons, at++);
            continue;
        }
        for (Declaration *declaration = parse_global(syntax, &at); declaration; declaration = declaration->next) {
            if (declaration->kind == DECLARED_STRUCT && !declaration->name)
                continue; // each of its variables spells it out
            declaration->global = true;
            bind_global(syntax, declaration);
            arrput(syntax->globals, declaration);
        }
    }
    return true;
}

void syntax_free(Syntax *syntax) {
    free(syntax->partners);
    free(syntax->reference_at);
    free(syntax->bindings);
    arrfree(syntax->globals);
    arrfree(syntax->resolved);
    arrfree(syntax->references);
    arrfree(syntax->guards);
    arrfree(syntax->stray_semicolons);
}
