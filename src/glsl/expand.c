// Expands macros by C's rules, reading from a stack of token lists.
#include "glsl/expand.h"

#include "base/array.h"

#include <stdlib.h>

enum { NESTING_LIMIT = 200, PARAMETER_LIMIT = 128, PASTED_LENGTH_LIMIT = 1024 };

// Room enough for most arguments and replacements, which spares growing them.
enum { USUAL_LENGTH = 48 };

typedef struct Frame {
    TokenRange rest;
    Token *owned;        // stb_ds array
    const Symbol *macro; // which this is the expansion of, or NULL
    int line;            // given to its tokens, unless 0
    unsigned visit;
} Frame;

// Reading stops at the frame `floor`, or with FROM_INPUT goes on into the files.
enum { FROM_INPUT = -1 };

typedef struct {
    const Symbol *parameters[PARAMETER_LIMIT];
    int parameter_count;
    bool variadic;
    TokenRange body;
    Token *arguments; // stb_ds array; argument i runs from starts[i] to starts[i + 1]
    int starts[PARAMETER_LIMIT + 1];
} Call;

static void expand(Expander *expander, int floor, Token **out);

NameState *expander_name(Expander *expander, const Symbol *name) {
    if (name->id >= expander->name_count) {
        size_t count = lexicon_name_count(expander->lexicon) * 5 / 4;
        expander->names = mem_resize(expander->names, count * sizeof(NameState));
        memset(expander->names + expander->name_count, 0, (count - expander->name_count) * sizeof(NameState));
        expander->steps += (count - expander->name_count) / 2;
        expander->name_count = count;
    }
    return &expander->names[name->id];
}

bool expander_test(Expander *expander, const Symbol *name) {
    NameState *state = expander_name(expander, name);
    state->use = NAME_IN_CONDITION;
    return state->definition.first != NULL;
}

bool expander_charge(Expander *expander) {
    if (expander->budget) {
        atomic_fetch_add(&expander->budget->steps, expander->steps - expander->charged_steps);
        expander->out_of_budget = glsl_budget_spent(expander->budget);
    }
    expander->charged_steps = expander->steps;
    return !expander->out_of_budget;
}

static void fail(Expander *expander, const Token *token, const char *id, const char *fault) {
    if (expander->fault)
        return;
    expander->fault_id = id;
    expander->fault = fault;
    expander->fault_token = *token;
}

// Blames the outermost macro, which is the one that stands on the token's line.
static void fail_limit(Expander *expander, const Token *token) {
    Token blamed = *token;
    for (ptrdiff_t i = arrlen(expander->frames) - 1; i >= 0; i--)
        blamed.symbol = expander->frames[i].macro ? expander->frames[i].macro : blamed.symbol;
    fail(expander, &blamed, "expansion-too-large", "makes the code too large or too deeply nested");
}

static void push(Expander *expander, Frame frame) {
    if (frame.macro)
        expander->names[frame.macro->id].expanding = true;
    expander->steps += (size_t)(frame.rest.end - frame.rest.first) + 1;
    arrput(expander->frames, frame);
}

static void pop(Expander *expander) {
    Frame frame = arrpop(expander->frames);
    if (frame.macro)
        expander->names[frame.macro->id].expanding = false;
    arrfree(frame.owned);
}

// The frame that holds the next token, or NULL.
static inline Frame *peek(Expander *expander, int floor) {
    while (!expander->fault) {
        if (arrlen(expander->frames) > (floor == FROM_INPUT ? 0 : floor)) {
            Frame *top = &arrlast(expander->frames);
            if (top->rest.first != top->rest.end)
                return top;
            pop(expander);
            continue;
        }
        Frame code = {0};
        if (floor != FROM_INPUT || !expander->next_code(expander->context, &code.rest, &code.visit))
            break;
        push(expander, code);
    }
    return NULL;
}

static inline bool take(Expander *expander, int floor, Token *token) {
    Frame *frame = peek(expander, floor);
    if (!frame)
        return false;
    *token = *frame->rest.first++;
    token->visit = frame->visit & 0xffffff;
    if (frame->line)
        token->line = frame->line;
    return true;
}

static bool accept(Expander *expander, int floor, char mark) {
    Frame *frame = peek(expander, floor);
    bool found = frame && frame->rest.first->symbol->mark == mark;
    if (found)
        frame->rest.first++;
    return found;
}

static void expand_list(Expander *expander, TokenRange list, const Token *origin, Token **out) {
    if (expander->depth >= NESTING_LIMIT) {
        fail_limit(expander, origin);
        return;
    }
    int floor = (int)arrlen(expander->frames);
    push(expander, (Frame){list, .line = origin->line, .visit = origin->visit});
    expander->depth++;
    expand(expander, floor, out);
    expander->depth--;
}

static bool takes_arguments(TokenRange definition) {
    const Token *open = definition.first + 1;
    return open < definition.end && open->symbol->mark == '(' && !open->spaced;
}

static void read_parameters(Expander *expander, TokenRange definition, Call *call) {
    const Token *token = definition.first + 2;
    for (; token < definition.end && token->symbol->mark != ')'; token++) {
        if (token->symbol->mark == ',' || call->parameter_count == PARAMETER_LIMIT)
            continue;
        call->variadic = symbol_is(token->symbol, "...");
        call->parameters[call->parameter_count++] =
            call->variadic ? lexicon_intern(expander->lexicon, STR("__VA_ARGS__")) : token->symbol;
    }
    call->body = (TokenRange){token + (token < definition.end), definition.end};
}

static bool read_arguments(Expander *expander, int floor, const Token *name, Call *call) {
    int count = 1;
    int depth = 0;
    arrsetcap(call->arguments, USUAL_LENGTH);
    for (Token token; take(expander, floor, &token);) {
        char mark = token.symbol->mark;
        if (depth == 0 && mark == ')') {
            int length = (int)arrlen(call->arguments);
            if (count + call->variadic < call->parameter_count || (call->parameter_count == 0 && length > 0))
                break;
            for (int i = count; i <= call->parameter_count; i++)
                call->starts[i] = length;
            return true;
        }
        depth += (mark == '(') - (mark == ')');
        if (depth > 0 || mark != ',' || (call->variadic && count == call->parameter_count))
            arrput(call->arguments, token);
        else if (count < call->parameter_count)
            call->starts[count++] = (int)arrlen(call->arguments);
        else
            break;
    }
    fail(expander, name, "macro-arguments", "is given the wrong number of arguments, or lacks its closing bracket");
    return false;
}

static bool is_paste(const Token *token) {
    return symbol_is(token->symbol, "##");
}

// Joins the token at `right` to the one before it, if the two make one token.
static void paste(Expander *expander, Token *tokens, ptrdiff_t right) {
    Text text = {0};
    text_printf(&text, "%s%s", tokens[right - 1].symbol->text, tokens[right].symbol->text);
    if (text.len <= PASTED_LENGTH_LIMIT && token_length(text.ptr) == text.len) {
        tokens[right - 1].symbol = lexicon_intern(expander->lexicon, text_str(&text));
        tokens[right - 1].painted = false;
        arrdel(tokens, right);
    }
    expander->steps += text.len;
    text_free(&text);
}

static void append_replacement(Expander *expander, const Call *call, const Token *token, const Token *name,
                               Token **out) {
    int i = 0;
    while (i < call->parameter_count && call->parameters[i] != token->symbol)
        i++;
    if (i == call->parameter_count) {
        arrput(*out, *token);
        return;
    }
    TokenRange argument = {call->arguments + call->starts[i], call->arguments + call->starts[i + 1]};
    bool pasted =
        (token > call->body.first && is_paste(token - 1)) || (token + 1 < call->body.end && is_paste(token + 1));
    if (!pasted)
        expand_list(expander, argument, name, out);
    for (; pasted && argument.first < argument.end; argument.first++)
        arrput(*out, *argument.first);
}

static Token *substitute(Expander *expander, const Call *call, const Token *name) {
    Token *result = NULL;
    arrsetcap(result, USUAL_LENGTH);
    ptrdiff_t operand_start = 0;
    for (const Token *token = call->body.first; token < call->body.end && !expander->fault; token++) {
        if (is_paste(token))
            continue;
        ptrdiff_t start = arrlen(result);
        append_replacement(expander, call, token, name, &result);
        if (arrlen(result) > start)
            result[start].spaced = token->spaced;
        if (token == call->body.first || !is_paste(token - 1))
            operand_start = start;
        else if (start > operand_start && arrlen(result) > start)
            paste(expander, result, start);
        if (arrlen(result) > EXPANSION_TOKEN_LIMIT)
            fail_limit(expander, name);
    }
    return result;
}

static bool has_paste(TokenRange range) {
    while (range.first < range.end && !is_paste(range.first))
        range.first++;
    return range.first < range.end;
}

// Pushes a macro's replacement. False if it wants arguments and none follow.
static bool enter_macro(Expander *expander, int floor, const Token *name, TokenRange definition) {
    Frame frame = {{definition.first + 1, definition.end}, NULL, name->symbol, name->line, name->visit};
    if (frame.rest.first == frame.rest.end && expander->blank.symbol)
        frame.rest = (TokenRange){&expander->blank, &expander->blank + 1};
    bool is_call = takes_arguments(definition);
    if (is_call && !accept(expander, floor, '('))
        return false;
    if (is_call || has_paste(frame.rest)) {
        Call call = {.body = frame.rest};
        if (is_call)
            read_parameters(expander, definition, &call);
        bool complete = !is_call || read_arguments(expander, floor, name, &call);
        expander->steps += (size_t)(definition.end - definition.first) + STEPS_PER_KEPT_TOKEN * arrlenu(call.arguments);
        if (complete)
            frame.owned = substitute(expander, &call, name);
        frame.rest = frame.owned ? (TokenRange){frame.owned, frame.owned + arrlen(frame.owned)} : (TokenRange){0};
        arrfree(call.arguments);
    }
    push(expander, frame);
    return true;
}

static void replace_defined(Expander *expander, int floor, Token *token) {
    bool bracketed = accept(expander, floor, '(');
    Token name;
    bool defined = take(expander, floor, &name) && expander_test(expander, name.symbol);
    if (bracketed)
        accept(expander, floor, ')');
    token->symbol = lexicon_intern(expander->lexicon, defined ? STR("1") : STR("0"));
}

// False if the name stands for itself.
static inline bool expand_name(Expander *expander, int floor, Token *token) {
    if (expander->in_condition && symbol_is(token->symbol, "defined")) {
        replace_defined(expander, floor, token);
        return false;
    }
    NameState *state = expander_name(expander, token->symbol);
    if (state->use != NAME_IN_CONDITION)
        state->use = expander->in_condition ? NAME_IN_CONDITION : NAME_IN_CODE;
    if (!state->definition.first || token->painted)
        return false;
    token->painted = state->expanding;
    state->untraced |= expander->in_condition && expander->depth > 1;
    return !token->painted && enter_macro(expander, floor, token, state->definition);
}

static void expand(Expander *expander, int floor, Token **out) {
    int spacing = -1; // a macro's first token is spaced as its name was
    for (Token token; take(expander, floor, &token);) {
        const Symbol *holder = arrlast(expander->frames).macro;
        if (spacing >= 0)
            token.spaced = spacing || (token.spaced && !holder);
        expander->steps += token.symbol->length / 8;
        if (expander->steps > EXPANSION_STEP_LIMIT || arrlen(*out) > EXPANSION_TOKEN_LIMIT ||
            !expander_within_budget(expander))
            fail_limit(expander, &token);
        bool expanded = token.symbol->kind == SYMBOL_NAME && expand_name(expander, floor, &token);
        spacing = expanded ? token.spaced : -1;
        if (expanded)
            continue;
        arrput(*out, token);
        expander->steps += floor == FROM_INPUT ? STEPS_PER_KEPT_TOKEN : 0;
        if (expander->in_condition && expander->depth == 1)
            arrput(expander->trace, holder);
    }
}

void expand_input(Expander *expander, Token **out) {
    expand(expander, FROM_INPUT, out);
}

void expand_condition(Expander *expander, TokenRange condition, unsigned visit, Token **out) {
    expander->in_condition = true;
    array_clear(expander->trace);
    expand_list(expander, condition,
                &(Token){condition.first->symbol, condition.first->line, .visit = visit & 0xffffff}, out);
    expander->in_condition = false;
}

void expander_free(Expander *expander) {
    while (arrlen(expander->frames) > 0)
        pop(expander);
    arrfree(expander->frames);
    arrfree(expander->trace);
    free(expander->names);
}
