// What a preprocessed unit tells about itself.
#include "glsl/unit.h"

#include "base/array.h"
#include "glsl/constant.h"

#include <stdlib.h>

static bool same_line(const Token *a, const Token *b) {
    return a->line == b->line && a->visit == b->visit;
}

static void add_const_remark(GlslUnit *unit, const Token *first, Text *scratch) {
    const Token *last = first;
    while (last->symbol->mark != ';' && same_line(first, last + 1))
        last++;
    scratch->len = 0;
    tokens_spell((TokenRange){first, last + 1}, scratch);
    Str text = {str_copy(&unit->arena, text_str(scratch)), scratch->len};
    arrput(unit->remarks, ((GlslRemark){REMARK_CONST, text, origin_place(unit->visits, token_origin(first))}));
}

void unit_finish(GlslUnit *unit, const PlacedComment *comments) {
    unit->token_count = (int)arrlen(unit->tokens);
    for (int i = 0; i < END_TOKENS; i++)
        arrput(unit->tokens, ((Token){.symbol = lexicon_intern(unit->lexicon, STR(""))}));

    const Symbol *keyword = lexicon_intern(unit->lexicon, STR("const"));
    Text scratch = {0};
    ptrdiff_t next = 0;
    for (int i = 0; i < unit->token_count; i++) {
        const Token *token = &unit->tokens[i];
        if (token->symbol != keyword || (i > 0 && same_line(token - 1, token)))
            continue;
        for (; next < arrlen(comments) && comments[next].position <= i; next++)
            arrput(unit->remarks, comments[next].remark);
        add_const_remark(unit, token, &scratch);
    }
    for (; next < arrlen(comments); next++)
        arrput(unit->remarks, comments[next].remark);
    text_free(&scratch);
}

void glsl_unit_destroy(GlslUnit *unit) {
    if (!unit)
        return;
    arrfree(unit->tokens);
    arrfree(unit->visits);
    arrfree(unit->extensions);
    arrfree(unit->conditions);
    arrfree(unit->remarks);
    arena_free(&unit->arena);
    free(unit);
}

const GlslRemark *glsl_unit_remarks(const GlslUnit *unit, size_t *count) {
    *count = arrlenu(unit->remarks);
    return unit->remarks;
}

static unsigned use_of(const GlslUnit *unit, const Symbol *name) {
    return name->kind == SYMBOL_NAME && name->id < unit->use_count ? unit->uses[name->id] : NAME_UNUSED;
}

GlslNameUse glsl_unit_name_use(const GlslUnit *unit, Str name) {
    return use_of(unit, lexicon_intern(unit->lexicon, name)) & ~(unsigned)USE_UNTRACED;
}

bool glsl_unit_declares_uniform(const GlslUnit *unit, Str name) {
    const Symbol *wanted = lexicon_intern(unit->lexicon, name),
                 *keyword = lexicon_intern(unit->lexicon, STR("uniform"));
    bool declaring = false;
    for (const Token *token = unit->tokens; token < unit->tokens + unit->token_count; token++) {
        if (declaring && token->symbol == wanted)
            return true;
        declaring = token->symbol == keyword || (declaring && token->symbol->mark != ';');
    }
    return false;
}

static bool keeps_outcome(const Condition *condition, const Symbol *macro, TokenRange number) {
    if (!(condition->holder_bits & holder_bit(macro)))
        return true;
    Token *tokens = NULL;
    for (int i = 0; i < condition->count; i++) {
        if (condition->holders[i] != macro)
            arrput(tokens, condition->tokens[i]);
        else if (i == 0 || condition->holders[i - 1] != macro)
            for (const Token *token = number.first; token < number.end; token++)
                arrput(tokens, *token);
    }
    bool kept =
        (constant_evaluate((TokenRange){tokens, tokens + arrlen(tokens)}, NULL, NULL).value != 0) == condition->outcome;
    arrfree(tokens);
    return kept;
}

bool glsl_unit_keeps_branches(const GlslUnit *unit, Str name, Str number) {
    const Symbol *macro = lexicon_intern(unit->lexicon, name);
    if (use_of(unit, macro) != NAME_IN_CONDITION)
        return !(use_of(unit, macro) & USE_UNTRACED);
    bool negative = str_strip_prefix(&number, "-");
    Token tokens[] = {{.symbol = lexicon_intern(unit->lexicon, STR("-"))},
                      {.symbol = lexicon_intern(unit->lexicon, number)}};
    array_each (condition, unit->conditions)
        if (!keeps_outcome(condition, macro, (TokenRange){tokens + !negative, tokens + 2}))
            return false;
    return tokens[1].symbol->kind == SYMBOL_NUMBER;
}
