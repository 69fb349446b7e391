// Evaluates integer expressions by precedence climbing.
#include "glsl/constant.h"

#include <stdlib.h>

enum { NESTING_LIMIT = 200 };

typedef enum {
    OR,
    XOR,
    AND,
    BIT_OR,
    BIT_XOR,
    BIT_AND,
    EQ,
    NE,
    LT,
    GT,
    LE,
    GE,
    SHL,
    SHR,
    ADD,
    SUB,
    MUL,
    DIV,
    MOD
} Operator;

static const struct {
    const char *text;
    int precedence;
} OPERATORS[] = {
    [OR] = {"||", 1},     [XOR] = {"^^", 2}, [AND] = {"&&", 3}, [BIT_OR] = {"|", 4}, [BIT_XOR] = {"^", 5},
    [BIT_AND] = {"&", 6}, [EQ] = {"==", 7},  [NE] = {"!=", 7},  [LT] = {"<", 8},     [GT] = {">", 8},
    [LE] = {"<=", 8},     [GE] = {">=", 8},  [SHL] = {"<<", 9}, [SHR] = {">>", 9},   [ADD] = {"+", 10},
    [SUB] = {"-", 10},    [MUL] = {"*", 11}, [DIV] = {"/", 11}, [MOD] = {"%", 11},
};

typedef struct {
    TokenRange rest;
    ConstantLookup *lookup;
    void *context;
    Constant result;
    int depth;
} Evaluator;

static int64_t conditional(Evaluator *evaluator);

// Wraps on overflow, and gives 0 for a division by zero.
static int64_t apply(Operator operator, int64_t a, int64_t b) {
    uint64_t x = (uint64_t)a;
    uint64_t y = (uint64_t)b;
    // clang-format off
    switch (operator) {
    case OR: return a || b;
    case XOR: return !a != !b;
    case AND: return a && b;
    case BIT_OR: return a | b;
    case BIT_XOR: return a ^ b;
    case BIT_AND: return a & b;
    case EQ: return a == b;
    case NE: return a != b;
    case LT: return a < b;
    case GT: return a > b;
    case LE: return a <= b;
    case GE: return a >= b;
    case SHL: return (int64_t)(x << (y & 63));
    case SHR: return a >> (y & 63);
    case ADD: return (int64_t)(x + y);
    case SUB: return (int64_t)(x - y);
    case MUL: return (int64_t)(x * y);
    case DIV: return b == -1 ? (int64_t)-x : b ? a / b : 0;
    case MOD: return b == -1 || b == 0 ? 0 : a % b;
    }
    // clang-format on
    return 0;
}

bool number_is_integer(const Symbol *number) {
    return strpbrk(number->text, "xX") || !strpbrk(number->text, ".eEfF");
}

static int64_t number_value(Evaluator *evaluator, const Symbol *number) {
    if (number_is_integer(number))
        return (int64_t)strtoull(number->text, NULL, 0);
    double value = 0;
    if (!str_to_double((Str){number->text, strcspn(number->text, "fFlL")}, &value) || value > 1e18) {
        evaluator->result.valid = false;
        return 0;
    }
    evaluator->result.truncated |= (double)(int64_t)value != value;
    return (int64_t)value;
}

static bool accept(Evaluator *evaluator, char mark) {
    bool found = evaluator->rest.first < evaluator->rest.end && evaluator->rest.first->symbol->mark == mark;
    evaluator->rest.first += found;
    return found;
}

static int64_t operand(Evaluator *evaluator);

static int64_t operand_from(Evaluator *evaluator, const Token *token) {
    const Symbol *symbol = token->symbol;
    if (symbol->kind == SYMBOL_NUMBER)
        return number_value(evaluator, symbol);
    if (symbol->word->kind == WORD_TYPE && symbol->word->rows == 1) // as in uint(8)
        return operand(evaluator);
    if (symbol->kind == SYMBOL_NAME) {
        Constant named = evaluator->lookup ? evaluator->lookup(evaluator->context, token) : (Constant){.valid = true};
        evaluator->result.valid &= named.valid;
        return named.value;
    }
    switch (symbol->mark) {
    case '+':
        return operand(evaluator);
    case '-':
        return apply(SUB, 0, operand(evaluator));
    case '!':
        return !operand(evaluator);
    case '~':
        return ~operand(evaluator);
    case '(': {
        int64_t value = conditional(evaluator);
        evaluator->result.valid &= accept(evaluator, ')');
        return value;
    }
    default:
        evaluator->result.valid = false;
        return 0;
    }
}

static int64_t operand(Evaluator *evaluator) {
    if (evaluator->rest.first == evaluator->rest.end || evaluator->depth >= NESTING_LIMIT) {
        evaluator->rest.first = evaluator->rest.end;
        evaluator->result.valid = false;
        return 0;
    }
    evaluator->depth++;
    int64_t value = operand_from(evaluator, evaluator->rest.first++);
    evaluator->depth--;
    return value;
}

static int64_t binary(Evaluator *evaluator, int lowest) {
    int64_t value = operand(evaluator);
    while (evaluator->rest.first < evaluator->rest.end) {
        size_t i = 0;
        const char *text = evaluator->rest.first->symbol->text;
        while (i < COUNT_OF(OPERATORS) && (text[0] != OPERATORS[i].text[0] || strcmp(text, OPERATORS[i].text) != 0))
            i++;
        if (i == COUNT_OF(OPERATORS) || OPERATORS[i].precedence < lowest)
            break;
        evaluator->rest.first++;
        value = apply((Operator)i, value, binary(evaluator, OPERATORS[i].precedence + 1));
    }
    return value;
}

static int64_t conditional(Evaluator *evaluator) {
    int64_t condition = binary(evaluator, 0);
    if (!accept(evaluator, '?'))
        return condition;
    evaluator->depth++;
    int64_t if_true = conditional(evaluator);
    evaluator->result.valid &= accept(evaluator, ':');
    int64_t if_false = conditional(evaluator);
    evaluator->depth--;
    return condition ? if_true : if_false;
}

Constant constant_evaluate(TokenRange range, ConstantLookup *lookup, void *context) {
    Evaluator evaluator = {range, lookup, context, .result.valid = true};
    int64_t value = conditional(&evaluator);
    evaluator.result.value = value;
    evaluator.result.valid &= evaluator.rest.first == range.end;
    return evaluator.result;
}
