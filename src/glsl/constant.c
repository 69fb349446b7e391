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
    bool valid;
    int depth;
} Evaluator;

typedef struct {
    int64_t whole;
    double exact;
} Value;

static Value conditional(Evaluator *evaluator);

// Wraps on overflow, and gives 0 for a division by zero.
static int64_t apply_whole(Operator operator, int64_t a, int64_t b) {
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

static Value whole_value(int64_t number) {
    return (Value){number, (double)number};
}

static Value apply(Operator operator, Value a, Value b) {
    Value result = whole_value(apply_whole(operator, a.whole, b.whole));
    if (a.exact == (double)a.whole && b.exact == (double)b.whole)
        return result;
    if (operator<= AND)
        result.exact = (double)apply_whole(operator, a.exact != 0, b.exact != 0);
    else if (operator>= EQ && operator<= GE)
        result.exact = (double)apply_whole(operator, a.exact> b.exact, a.exact < b.exact);
    else if (operator== ADD || operator== SUB)
        result.exact = operator== ADD ? a.exact + b.exact : a.exact - b.exact;
    else if (operator== MUL || operator== DIV)
        result.exact = operator== MUL ? a.exact * b.exact : a.exact / b.exact;
    return result;
}

static Value number_value(Evaluator *evaluator, const Symbol *number) {
    if (number_is_integer(number))
        return whole_value((int64_t)strtoull(number->text, NULL, 0));
    double value = 0;
    if (!str_to_double((Str){number->text, strcspn(number->text, "fFlL")}, &value) || value > 1e18) {
        evaluator->valid = false;
        return (Value){0};
    }
    return (Value){(int64_t)value, value};
}

static bool accept(Evaluator *evaluator, char mark) {
    bool found = evaluator->rest.first < evaluator->rest.end && evaluator->rest.first->symbol->mark == mark;
    evaluator->rest.first += found;
    return found;
}

static Value operand(Evaluator *evaluator);

static Value operand_from(Evaluator *evaluator, const Token *token) {
    const Symbol *symbol = token->symbol;
    if (symbol->kind == SYMBOL_NUMBER)
        return number_value(evaluator, symbol);
    if (symbol->word->kind == WORD_TYPE && symbol->word->rows == 1) // as in uint(8)
        return operand(evaluator);
    if (symbol->kind == SYMBOL_NAME) {
        Constant named = evaluator->lookup ? evaluator->lookup(evaluator->context, token) : (Constant){.valid = true};
        evaluator->valid &= named.valid;
        return (Value){named.value, named.exact};
    }
    switch (symbol->mark) {
    case '+':
        return operand(evaluator);
    case '-':
        return apply(SUB, whole_value(0), operand(evaluator));
    case '!':
        return apply(EQ, operand(evaluator), whole_value(0));
    case '~':
        return whole_value(~operand(evaluator).whole);
    case '(': {
        Value value = conditional(evaluator);
        evaluator->valid &= accept(evaluator, ')');
        return value;
    }
    default:
        evaluator->valid = false;
        return (Value){0};
    }
}

static Value operand(Evaluator *evaluator) {
    if (evaluator->rest.first == evaluator->rest.end || evaluator->depth >= NESTING_LIMIT) {
        evaluator->rest.first = evaluator->rest.end;
        evaluator->valid = false;
        return (Value){0};
    }
    evaluator->depth++;
    Value value = operand_from(evaluator, evaluator->rest.first++);
    evaluator->depth--;
    return value;
}

static Value binary(Evaluator *evaluator, int lowest) {
    Value value = operand(evaluator);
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

static Value conditional(Evaluator *evaluator) {
    Value condition = binary(evaluator, 0);
    if (!accept(evaluator, '?'))
        return condition;
    evaluator->depth++;
    Value if_true = conditional(evaluator);
    evaluator->valid &= accept(evaluator, ':');
    Value if_false = conditional(evaluator);
    evaluator->depth--;
    return (Value){condition.whole ? if_true.whole : if_false.whole,
                   condition.exact != 0 ? if_true.exact : if_false.exact};
}

Constant constant_evaluate(TokenRange range, ConstantLookup *lookup, void *context) {
    Evaluator evaluator = {range, lookup, context, .valid = true};
    Value value = conditional(&evaluator);
    return (Constant){value.whole, evaluator.valid && evaluator.rest.first == range.end, value.exact};
}
