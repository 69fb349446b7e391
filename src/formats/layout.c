#include "formats/layout.h"

#include "base/array.h"
#include "base/path.h"
#include "base/properties.h"
#include "scene/settings.h"

// Bounds the search of a folder that turns out to be no save at all.
enum { SEARCH_DEPTH_LIMIT = 7, SEARCH_NAME_LIMIT = 20000, SEARCH_LISTED_LIMIT = 500000 };
enum { SERVER_PROPERTIES_LIMIT = 64 << 10 };

// Penalties, beside the smaller ones for the layout.
enum { NOT_SERVED = 4, NOT_IN_SAVE = 8 };

// A folder of region files.
typedef struct {
    Layout layout;
    Dimension dimension;
    bool bare;   // nothing says which dimension it is
    int penalty; // the lowest is chosen
} Candidate;

typedef struct {
    Store *store;
    Arena *arena;
    Candidate *candidates;
    const char *foreign;
    int names_left;
} Search;

const char *layout_foreign_format(Str name) {
    static const struct {
        const char *ending, *format;
    } FORMATS[] = {
        {"levelname.txt", "a Bedrock Edition world"},
        {".ldb", "a Bedrock Edition world"},
        {".mcworld", "a Bedrock Edition world"},
        {".mcstructure", "a Bedrock Edition structure"},
        {".mcr", "a McRegion world from before Minecraft 1.2"},
        {".linear", "in the Linear region format"},
        {".slime", "a Slime world"},
        {".polar", "a Polar world"},
        {".3dr", "a Cubic Chunks world"},
        {".bp", "an Axiom blueprint"},
        {"map.sqlite", "a Luanti world"},
    };
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++)
        if (str_ends(name, FORMATS[i].ending))
            return FORMATS[i].format;
    return NULL;
}

void layout_refuse(const OpenParams *params, const char *format) {
    diag_error(params->diags, "world-unsupported", IN_FILE(params->path),
               "this is %s, which cannot be read; convert it to a Java Edition save or schematic", format);
}

static const char *parent_of(Arena *arena, const char *folder) {
    return strchr(folder, '/') ? path_folder(arena, folder) : "";
}

// A server names its world in server.properties, beside the save.
static bool is_served(const Search *search, const char *save) {
    Text text = {0};
    Arena arena = {0};
    store_read(search->store, path_join(&arena, parent_of(&arena, save), "server.properties"), SERVER_PROPERTIES_LIMIT,
               &text);
    Property *properties = properties_parse(&arena, text_str(&text));
    const char *name = properties_get(properties, "level-name");
    bool served = str_starts(path_name(save), name ? name : "world");
    arrfree(properties);
    arena_free(&arena);
    text_free(&text);
    return served;
}

static Candidate classify(const Search *search, const char *folder) {
    static const struct {
        const char *ending;
        Dimension dimension;
        int penalty;
    } PLACES[] = {
        // A save with both layouts has been opened by a game that reads only the newer.
        {"/dimensions/minecraft/overworld/region", DIMENSION_OVERWORLD, 0},
        {"/dimensions/minecraft/the_nether/region", DIMENSION_NETHER, 0},
        {"/dimensions/minecraft/the_end/region", DIMENSION_END, 0},
        {"/DIM-1/region", DIMENSION_NETHER, 1},
        {"/DIM1/region", DIMENSION_END, 1},
        {"/DIM-1", DIMENSION_NETHER, 1},
        {"/DIM1", DIMENSION_END, 1},
        {"/region", DIMENSION_OVERWORLD, 1},
        {"", DIMENSION_OVERWORLD, 2},
    };
    Str save = str_from(arena_printf(search->arena, "/%s", folder));
    size_t i = 0;
    while (!str_strip_suffix(&save, PLACES[i].ending))
        i++;
    const char *save_folder = str_copy(search->arena, str_slice(save, 1, save.len));
    bool in_save = store_has_file(search->store, path_join(search->arena, save_folder, "level.dat"));
    return (Candidate){
        .dimension = PLACES[i].dimension,
        .layout = {.save_folder = in_save ? save_folder : NULL},
        .bare = !in_save && PLACES[i].dimension == DIMENSION_OVERWORLD && PLACES[i].penalty > 0,
        .penalty = PLACES[i].penalty + NOT_SERVED * !is_served(search, save_folder) + NOT_IN_SAVE * !in_save,
    };
}

static Region *regions_among(Search *search, const char *folder, const char **names) {
    Region *regions = NULL;
    array_each (name, names) {
        Region region;
        if (region_parse_name(*name, &region)) {
            region.path = path_join(search->arena, folder, *name);
            arrput(regions, region);
        } else if (!search->foreign) {
            search->foreign = layout_foreign_format(str_from(*name));
        }
    }
    return regions;
}

static bool may_hold_blocks(const char *name) {
    static const char *const OTHER[] = {"data",  "entities",     "poi",       "playerdata", "players",
                                        "stats", "advancements", "datapacks", "plugins",    "libraries",
                                        "mods",  "logs",         "config",    "assets"};
    for (size_t i = 0; i < COUNT_OF(OTHER); i++)
        if (strcmp(name, OTHER[i]) == 0)
            return false;
    if (str_ends(str_from(name), ".mca") || str_ends(str_from(name), ".mcc"))
        return false;
    return name[0] != '.' || strcmp(name, ".minecraft") == 0;
}

// Breadth first, so that the shallowest of equals is chosen and the limits cut off only the deepest.
static void search_below(Search *search, const char *top) {
    struct Pending {
        const char *folder;
        int depth;
    } *queue = NULL;
    arrput(queue, ((struct Pending){top, 0}));
    for (ptrdiff_t next = 0, listed = 0; next < arrlen(queue) && listed < SEARCH_LISTED_LIMIT; next++) {
        struct Pending pending = queue[next];
        const char **names = store_list(search->store, search->arena, pending.folder);
        listed += arrlen(names);
        Region *regions = regions_among(search, pending.folder, names);
        if (regions) {
            arrput(search->candidates, classify(search, pending.folder));
            arrlast(search->candidates).layout.regions = regions;
        }
        array_each (name, names) {
            if (may_hold_blocks(*name) && pending.depth < SEARCH_DEPTH_LIMIT && search->names_left-- > 0)
                arrput(queue, ((struct Pending){path_join(search->arena, pending.folder, *name), pending.depth + 1}));
        }
        arrfree(names);
    }
    arrfree(queue);
}

static Candidate *choose(const Search *search, Dimension dimension) {
    Candidate *best = NULL;
    bool alone = arrlen(search->candidates) == 1;
    array_each (candidate, search->candidates) {
        bool fits = candidate->dimension == dimension || (alone && candidate->bare);
        if (fits && (!best || candidate->penalty < best->penalty))
            best = candidate;
    }
    return best;
}

static void warn_of_rivals(const Search *search, const Candidate *chosen, const OpenParams *params) {
    const char *save = chosen->layout.save_folder;
    array_each (other, search->candidates) {
        if (save && other->dimension == chosen->dimension &&
            other->penalty / NOT_SERVED == chosen->penalty / NOT_SERVED &&
            strcmp(other->layout.save_folder, save) != 0) {
            diag_warning(params->diags, "world-ambiguous", IN_FILE(params->path),
                         "this holds several saves; opening %s", save);
            return;
        }
    }
}

static void explain_absence(const Search *search, const OpenParams *params) {
    if (search->candidates)
        diag_error(params->diags, "dimension-missing", IN_FILE(params->path), "this save has no %s; try --dimension %s",
                   dimension_name(params->dimension), dimension_name(search->candidates[0].dimension));
    else if (search->foreign)
        layout_refuse(params, search->foreign);
    else
        diag_error(params->diags, "world-unrecognised", IN_FILE(params->path),
                   "no region files (r.X.Z.mca) here, so this is not a Java Edition save");
}

bool layout_find(Store *store, Arena *arena, const char *folder, const OpenParams *params, Layout *out) {
    static const char *const BUKKIT_SUFFIX[DIMENSION_COUNT] = {NULL, "_nether", "_the_end"};
    Search search = {store, arena, .names_left = SEARCH_NAME_LIMIT};
    search_below(&search, folder);
    if (!choose(&search, params->dimension) && BUKKIT_SUFFIX[params->dimension])
        search_below(&search, arena_printf(arena, "%s%s", folder, BUKKIT_SUFFIX[params->dimension]));
    Candidate *chosen = choose(&search, params->dimension);
    if (chosen) {
        *out = chosen->layout;
        warn_of_rivals(&search, chosen, params);
    } else {
        explain_absence(&search, params);
    }
    array_each (candidate, search.candidates)
        if (candidate != chosen)
            arrfree(candidate->layout.regions);
    arrfree(search.candidates);
    return chosen != NULL;
}
