// Carries out directives. As in Iris, a conditional may open in one file and close in another.
#include "glsl/preprocess.h"

#include "base/array.h"
#include "base/map.h"
#include "glsl/constant.h"
#include "glsl/expand.h"
#include "glsl/unit.h"

#include <stdlib.h>

enum { INCLUDE_DEPTH_LIMIT = 64, INCLUDE_COUNT_LIMIT = 1 << 18, EXTENSION_LIMIT = 256, REPORT_LIMIT = 200 };

typedef struct {
    const GlslSource *source;
    unsigned visit;
    ptrdiff_t next; // piece
} OpenFile;

typedef struct {
    bool live;
    bool settled; // no later branch can be live
    bool saw_else;
    Origin origin;
} Conditional;

typedef struct {
    const GlslPreprocessParams *params;
    Diags *diags;
    GlslUnit *unit;
    Expander expander;
    int report_count;
    bool stopped;
    Origin origin; // of the directive being carried out
    Token version_macro[2];
    OpenFile *files; // stb_ds arrays
    Conditional *conditionals;
    PlacedComment *comments;
    Token *condition;
} Preprocessor;

__attribute__((format(PRINTF_STYLE, 4, 5))) static void report(Preprocessor *pp, Severity severity, const char *id,
                                                               const char *format, ...) {
    bool first_error = severity == SEVERITY_ERROR && !pp->unit->failed;
    pp->unit->failed |= severity == SEVERITY_ERROR;
    if (pp->report_count++ >= REPORT_LIMIT && !first_error)
        return;
    va_list arguments;
    va_start(arguments, format);
    origin_vreport(pp->unit->visits, pp->origin, (Diag){severity, .id = id}, pp->diags, format, arguments);
    va_end(arguments);
}

static void open_file(Preprocessor *pp, const GlslSource *source, Origin from) {
    GlslUnit *unit = pp->unit;
    arrput(pp->files, ((OpenFile){source, (unsigned)arrlen(unit->visits), 0}));
    arrput(unit->visits, ((Visit){source, from.visit, from.line}));
    pp->expander.steps += STEPS_PER_KEPT_PIECE;
    if (source->too_large) {
        pp->origin = (Origin){arrlast(pp->files).visit, 0};
        report(pp, SEVERITY_ERROR, "source-too-large",
               "the file passes the limit of %d MiB or of %d million tokens, or the pack that of %d million names",
               SOURCE_SIZE_LIMIT >> 20, SOURCE_TOKEN_LIMIT >> 20, NAME_LIMIT >> 20);
    }
}

static void run_include(Preprocessor *pp, const GlslInclude *include) {
    const GlslPreprocessParams *params = pp->params;
    const GlslSource *source = include->path && params->open ? params->open(params->context, include->path) : NULL;
    if (!source) {
        report(pp, SEVERITY_ERROR, "include-missing", "cannot find the included file \"%s\"", include->written);
        return;
    }
    if (strcmp(source->path, include->path) != 0)
        report(pp, SEVERITY_WARNING, "include-case", "\"%s\" differs in letter case from the file, which is %s",
               include->written, source->path);
    pp->stopped = arrlen(pp->files) >= INCLUDE_DEPTH_LIMIT || arrlen(pp->unit->visits) >= INCLUDE_COUNT_LIMIT;
    if (pp->stopped)
        report(pp, SEVERITY_ERROR, "include-too-deep",
               "includes nest too deeply at \"%s\"; does a file include itself?", include->written);
    else
        open_file(pp, source, pp->origin);
}

static void record_condition(Preprocessor *pp, bool outcome) {
    Arena *arena = &pp->unit->arena;
    size_t count = arrlenu(pp->condition);
    uint64_t holder_bits = 0;
    for (size_t i = 0; i < count; i++)
        holder_bits |= holder_bit(pp->expander.trace[i]);
    if (holder_bits == 0)
        return;
    Condition condition = {arena_copy(arena, pp->condition, count * sizeof(Token)),
                           arena_copy(arena, pp->expander.trace, count * sizeof(Symbol *)), holder_bits, (int)count,
                           outcome};
    arrput(pp->unit->conditions, condition);
    pp->expander.steps += count * 2 * STEPS_PER_KEPT_TOKEN;
}

static bool evaluate_condition(Preprocessor *pp, TokenRange tokens) {
    array_clear(pp->condition);
    if (tokens.first != tokens.end)
        expand_condition(&pp->expander, tokens, pp->origin.visit, &pp->condition);
    if (arrlen(pp->condition) == 0) {
        report(pp, SEVERITY_WARNING, "if-empty", "the condition is empty, and counts as false");
        return false;
    }
    Constant result = constant_evaluate((TokenRange){pp->condition, pp->condition + arrlen(pp->condition)}, NULL, NULL);
    record_condition(pp, result.value != 0);
    if (!result.valid)
        report(pp, SEVERITY_WARNING, "if-malformed", "the condition is malformed, and counts as %s",
               result.value ? "true" : "false");
    else if ((result.exact != 0) != (result.value != 0))
        report(pp, SEVERITY_LINT, "if-fraction",
               "conditions take whole numbers, so a fraction is cut off and this one is %s",
               result.value ? "true" : "false");
    return result.value != 0;
}

static bool starts_with_name(TokenRange tokens) {
    return tokens.first != tokens.end && tokens.first->symbol->kind == SYMBOL_NAME;
}

static void warn_of_extra_tokens(Preprocessor *pp, TokenRange tokens, ptrdiff_t expected) {
    if (tokens.end - tokens.first > expected)
        report(pp, SEVERITY_WARNING, "directive-extra-tokens", "the directive is ignored from `%s` on",
               tokens.first[expected].symbol->text);
}

static bool branch_holds(Preprocessor *pp, PieceKind kind, TokenRange tokens) {
    if (kind == PIECE_IF || kind == PIECE_ELIF)
        return evaluate_condition(pp, tokens);
    if (kind == PIECE_ELSE)
        return true;
    if (!starts_with_name(tokens)) {
        report(pp, SEVERITY_WARNING, "ifdef-nameless", "the directive names no macro, and counts as true");
        return true;
    }
    warn_of_extra_tokens(pp, tokens, 1);
    return expander_test(&pp->expander, tokens.first->symbol) == (kind == PIECE_IFDEF);
}

static bool is_live(const Preprocessor *pp) {
    return arrlen(pp->conditionals) == 0 || arrlast(pp->conditionals).live;
}

static void run_conditional(Preprocessor *pp, PieceKind kind, TokenRange tokens) {
    if (kind < PIECE_ELIF) {
        Conditional opened = {.settled = !is_live(pp), .origin = pp->origin};
        arrput(pp->conditionals, opened);
    }
    if (arrlen(pp->conditionals) == 0 || (kind != PIECE_ENDIF && arrlast(pp->conditionals).saw_else)) {
        report(pp, SEVERITY_WARNING, "directive-stray", "the directive belongs to no #if, and is ignored");
        return;
    }
    if (kind == PIECE_ENDIF) {
        (void)arrpop(pp->conditionals);
        return;
    }
    Conditional *top = &arrlast(pp->conditionals);
    if (kind == PIECE_ELSE && (top->live || !top->settled))
        warn_of_extra_tokens(pp, tokens, 0);
    top->saw_else = kind == PIECE_ELSE;
    top->live = !top->settled && branch_holds(pp, kind, tokens);
    top->settled |= top->live;
}

static bool same_tokens(TokenRange a, TokenRange b) {
    while (a.first < a.end && b.first < b.end && a.first->symbol == b.first->symbol)
        a.first++, b.first++;
    return a.first == a.end && b.first == b.end;
}

static void run_define(Preprocessor *pp, PieceKind kind, TokenRange tokens) {
    if (!starts_with_name(tokens)) {
        report(pp, SEVERITY_WARNING, "directive-malformed", "the directive names no macro, and is ignored");
        return;
    }
    pp->expander.steps += (size_t)(tokens.end - tokens.first);
    NameState *state = expander_name(&pp->expander, tokens.first->symbol);
    if (kind == PIECE_DEFINE && state->definition.first && !same_tokens(state->definition, tokens))
        report(pp, SEVERITY_LINT, "macro-redefined", "`%s` is defined again, differently, with no #undef",
               tokens.first->symbol->text);
    state->definition = kind == PIECE_DEFINE ? tokens : (TokenRange){0};
}

// Of several, the highest counts.
static void run_version(Preprocessor *pp, TokenRange tokens) {
    int64_t version = 0;
    if (tokens.first != tokens.end) {
        array_clear(pp->condition);
        expand_condition(&pp->expander, tokens, pp->origin.visit, &pp->condition);
    }
    if (tokens.first == tokens.end || arrlen(pp->condition) == 0 ||
        !str_to_int(symbol_str(pp->condition[0].symbol), &version) || version < 100 || version >= VERSION_NEVER) {
        report(pp, SEVERITY_ERROR, "directive-malformed", "#version needs a number such as 120 or 330");
    } else if (version > pp->unit->version) {
        pp->unit->version = (int)version;
        pp->unit->version_origin = pp->origin;
        pp->version_macro[0].symbol = lexicon_intern(pp->unit->lexicon, STR("__VERSION__"));
        pp->version_macro[1] = pp->condition[0];
        expander_name(&pp->expander, pp->version_macro[0].symbol)->definition =
            (TokenRange){pp->version_macro, pp->version_macro + 2};
    }
}

static void run_extension(Preprocessor *pp, TokenRange tokens) {
    if (!starts_with_name(tokens) || symbol_is(tokens.end[-1].symbol, "disable"))
        return;
    bool required = symbol_is(tokens.end[-1].symbol, "require");
    pp->expander.steps += arrlenu(pp->unit->extensions) / 8;
    array_each (earlier, pp->unit->extensions)
        if (earlier->name == tokens.first->symbol && earlier->required == required)
            return;
    if (arrlen(pp->unit->extensions) < EXTENSION_LIMIT)
        arrput(pp->unit->extensions, ((ExtensionRequest){tokens.first->symbol, required, pp->origin}));
    else
        report(pp, SEVERITY_ERROR, "source-too-large", "the shader names more than %d extensions", EXTENSION_LIMIT);
}

static void run_live_piece(Preprocessor *pp, const GlslSource *source, const Piece *piece) {
    TokenRange tokens = piece_tokens(source, piece);
    switch (piece->kind) {
    case PIECE_COMMENT: {
        GlslRemark remark = {REMARK_COMMENT, piece->text, {source->path, piece->line}};
        arrput(pp->comments, ((PlacedComment){remark, (int)arrlen(pp->unit->tokens)}));
        pp->expander.steps += STEPS_PER_KEPT_PIECE + piece->text.len / 8;
        break;
    }
    case PIECE_DEFINE:
    case PIECE_UNDEF:
        run_define(pp, piece->kind, tokens);
        break;
    case PIECE_INCLUDE:
        run_include(pp, &source->includes[piece->include]);
        break;
    case PIECE_VERSION:
        run_version(pp, tokens);
        break;
    case PIECE_EXTENSION:
        run_extension(pp, tokens);
        break;
    case PIECE_ERROR:
        report(pp, SEVERITY_ERROR, "error-directive", "#error %.*s", STR_ARG(str_slice(piece->text, 0, 1000)));
        break;
    case PIECE_UNKNOWN:
        report(pp, SEVERITY_WARNING, "directive-unknown", "#%s is not a directive, and is ignored",
               source->tokens[piece->first].symbol->text);
        break;
    default:
        break;
    }
}

static bool advance_to_code(void *context, TokenRange *code, unsigned *visit) {
    Preprocessor *pp = context;
    while (arrlen(pp->files) > 0 && !pp->stopped && !pp->expander.fault) {
        OpenFile *file = &arrlast(pp->files);
        if (file->next == arrlen(file->source->pieces)) {
            (void)arrpop(pp->files);
            continue;
        }
        const Piece *piece = &file->source->pieces[file->next++];
        pp->origin = (Origin){file->visit, piece->line};
        if (!expander_within_budget(&pp->expander)) {
            pp->stopped = true;
        } else if (++pp->expander.steps > 2 * EXPANSION_STEP_LIMIT) {
            report(pp, SEVERITY_ERROR, "expansion-too-large", "the includes make the code too large");
            pp->stopped = true;
        } else if (piece->kind >= PIECE_IF && piece->kind <= PIECE_ENDIF) {
            run_conditional(pp, piece->kind, piece_tokens(file->source, piece));
        } else if (is_live(pp) && piece->kind == PIECE_CODE) {
            *code = piece_tokens(file->source, piece);
            *visit = file->visit;
            return true;
        } else if (is_live(pp)) {
            run_live_piece(pp, file->source, piece);
        }
    }
    return false;
}

static void report_ending(Preprocessor *pp) {
    const Expander *expander = &pp->expander;
    if (expander->out_of_budget) {
        pp->unit->failed = true;
    } else if (expander->fault) {
        pp->origin = token_origin(&expander->fault_token);
        bool forgiven = pp->params->entry->is_properties && strcmp(expander->fault_id, "macro-arguments") == 0;
        report(pp, forgiven ? SEVERITY_WARNING : SEVERITY_ERROR, expander->fault_id, "`%.80s` %s",
               expander->fault_token.symbol->text, expander->fault);
    } else if (!pp->stopped && arrlen(pp->conditionals) > 0) {
        pp->origin = arrlast(pp->conditionals).origin;
        report(pp, SEVERITY_WARNING, "if-unclosed", "the conditional has no #endif");
    }
}

GlslUnit *glsl_preprocess(const GlslPreprocessParams *params, Diags *diags) {
    GlslUnit *unit = MEM_NEW(GlslUnit);
    unit->entry = params->entry;
    unit->lexicon = params->entry->lexicon;
    arrput(unit->visits, (Visit){0});
    Preprocessor pp = {params, diags, unit,
                       .expander = {unit->lexicon, advance_to_code, .context = &pp, .budget = params->budget}};
    if (params->entry->is_properties)
        pp.expander.blank.symbol = lexicon_intern(unit->lexicon, STR("1"));
    open_file(&pp, params->entry, (Origin){0});
    if (params->predefined)
        open_file(&pp, params->predefined, (Origin){0});
    if (expander_charge(&pp.expander))
        expand_input(&pp.expander, &unit->tokens);
    report_ending(&pp);
    expander_charge(&pp.expander);

    unit_finish(unit, pp.comments);
    unit->use_count = pp.expander.name_count;
    unit->uses = ARENA_ARRAY(&unit->arena, uint8_t, unit->use_count);
    for (size_t i = 0; i < unit->use_count; i++)
        unit->uses[i] = pp.expander.names[i].use | (pp.expander.names[i].untraced ? USE_UNTRACED : 0);

    expander_free(&pp.expander);
    arrfree(pp.files);
    arrfree(pp.conditionals);
    arrfree(pp.comments);
    arrfree(pp.condition);
    return unit;
}
