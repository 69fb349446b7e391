#include "pack/expression.h"

#include "base/array.h"
#include "pack/scan.h"

#include <ctype.h>

typedef struct {
    Str rest;
    LogicPrecedence logic;
    Arena *arena;
    const char *fault;
    int nesting;
} Parser;

typedef struct {
    const char *spelling, *name;
    int level[2]; // by LogicPrecedence; higher binds tighter
} Operator;

// A spelling comes before those that start it.
static const Operator OPERATORS[] = {
    {"||", "||", {1, 1}}, {"&&", "&&", {1, 2}}, {"==", "==", {3, 3}}, {"!=", "!=", {3, 3}},
    {"<=", "<=", {3, 3}}, {">=", ">=", {3, 3}}, {"≠", "!=", {3, 3}},  {"≤", "<=", {3, 3}},
    {"≥", ">=", {3, 3}},  {"<", "<", {3, 3}},   {">", ">", {3, 3}},   {"+", "+", {4, 4}},
    {"-", "-", {4, 4}},   {"*", "*", {5, 5}},   {"/", "/", {5, 5}},   {"%", "%", {5, 5}},
};

static const Expression *parse_binary(Parser *parser, int lowest_level);

static const Expression *fail(Parser *parser, const char *fault) {
    if (!parser->fault)
        parser->fault = fault;
    return NULL;
}

static const Expression *fail_expecting(Parser *parser, const char *what) {
    if (parser->rest.len == 0)
        return fail(parser, arena_printf(parser->arena, "expected %s at the end", what));
    Str word, rest = parser->rest;
    str_next_word(&rest, &word);
    return fail(parser, arena_printf(parser->arena, "expected %s before '%.*s'", what, STR_ARG(word)));
}

static bool take(Parser *parser, const char *spelling) {
    bool taken = str_strip_prefix(&parser->rest, spelling);
    parser->rest = str_trim(parser->rest);
    return taken;
}

static Str take_length(Parser *parser, size_t length) {
    Str taken = str_slice(parser->rest, 0, length);
    parser->rest = str_trim(str_slice(parser->rest, length, parser->rest.len));
    return taken;
}

static int char_at(Str s, size_t at) {
    return at < s.len ? (unsigned char)s.ptr[at] : 0;
}

static const Expression *make_node(Parser *parser, Expression node) {
    for (int i = 0; i < node.argument_count; i++) {
        if (!node.arguments[i])
            return NULL;
        if (node.arguments[i]->depth >= node.depth)
            node.depth = node.arguments[i]->depth + 1;
    }
    if (node.depth > EXPRESSION_DEPTH_LIMIT)
        return fail(parser, "it is nested too deeply");
    if (node.argument_count > 0)
        node.arguments = arena_copy(parser->arena, node.arguments, node.argument_count * sizeof *node.arguments);
    return arena_copy(parser->arena, &node, sizeof node);
}

static const Expression *make_call(Parser *parser, Str name, const Expression **arguments, int count) {
    return make_node(parser, (Expression){EXPRESSION_CALL, name, .arguments = arguments, .argument_count = count});
}

static const Expression *parse_number(Parser *parser) {
    size_t end = 0;
    for (int c, last = 0;
         c = char_at(parser->rest, end), isalnum(c) || c == '.' || (last == 'e' && (c == '-' || c == '+')); end++)
        last = tolower(c);
    Expression number = {EXPRESSION_NUMBER, .text = take_length(parser, end)};
    if (!parse_float_literal(number.text, &number.number))
        return fail(parser, arena_printf(parser->arena, "'%.*s' is not a number", STR_ARG(number.text)));
    return make_node(parser, number);
}

static const Expression *parse_arguments(Parser *parser, Str name) {
    const Expression **arguments = NULL;
    while (!parser->fault && !take(parser, ")")) {
        const Expression *argument = parse_binary(parser, 1);
        arrput(arguments, argument);
        if (arrlen(arguments) > EXPRESSION_ARGUMENT_LIMIT)
            fail(parser, "it has too many arguments");
        else if (!take(parser, ",") && !str_starts(parser->rest, ")"))
            fail_expecting(parser, "',' or ')'");
    }
    const Expression *call = parser->fault ? NULL : make_call(parser, name, arguments, (int)arrlen(arguments));
    arrfree(arguments);
    return call;
}

static const Expression *parse_primary(Parser *parser) {
    if (take(parser, "(")) {
        const Expression *inner = parse_binary(parser, 1);
        return take(parser, ")") ? inner : fail_expecting(parser, "')'");
    }
    int first = char_at(parser->rest, 0);
    if (isdigit(first) || first == '.')
        return parse_number(parser);
    Str name = take_length(parser, word_length(parser->rest));
    if (name.len == 0)
        return fail_expecting(parser, "a value");
    return take(parser, "(") ? parse_arguments(parser, name)
                             : make_node(parser, (Expression){EXPRESSION_NAME, .text = name});
}

static const Expression *parse_members(Parser *parser) {
    const Expression *value = parse_primary(parser);
    while (value && take(parser, ".")) {
        Str member = take_length(parser, word_length(parser->rest));
        if (member.len == 0)
            return fail_expecting(parser, "a component");
        value = make_node(parser, (Expression){EXPRESSION_MEMBER, member, .arguments = &value, .argument_count = 1});
    }
    return value;
}

static const Expression *parse_unary(Parser *parser) {
    if (parser->nesting == EXPRESSION_DEPTH_LIMIT)
        return fail(parser, "it is nested too deeply");
    parser->nesting++;
    const char *prefix = take(parser, "-") ? "negate" : take(parser, "!") ? "!" : NULL;
    const Expression *value = prefix ? parse_unary(parser) : parse_members(parser);
    parser->nesting--;
    return prefix ? make_call(parser, str_from(prefix), &value, 1) : value;
}

static const Operator *take_operator(Parser *parser, int lowest_level) {
    for (const Operator *op = OPERATORS; op < OPERATORS + COUNT_OF(OPERATORS); op++)
        if (op->level[parser->logic] >= lowest_level && take(parser, op->spelling))
            return op;
    return NULL;
}

static const Expression *parse_binary(Parser *parser, int lowest_level) {
    const Expression *left = parse_unary(parser);
    for (const Operator *op; left && (op = take_operator(parser, lowest_level));) {
        const Expression *operands[] = {left, parse_binary(parser, op->level[parser->logic] + 1)};
        left = make_call(parser, str_from(op->name), operands, 2);
    }
    return left;
}

const Expression *expression_parse(Str text, LogicPrecedence logic, Arena *arena, const char **fault) {
    Parser parser = {str_trim(text), logic, .arena = arena};
    const Expression *expression = parse_binary(&parser, 1);
    if (parser.rest.len > 0)
        fail_expecting(&parser, "an operator");
    *fault = parser.fault;
    return parser.fault ? NULL : expression;
}
