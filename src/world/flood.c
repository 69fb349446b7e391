// Light spreads breadth first, and is taken away the same way.
#include "world/flood.h"

#include "base/array.h"

// For each face: the step in Site.at, and the bits that tell a cell on that side of its section.
static const struct {
    int step, mask, edge;
} MOVES[FACE_COUNT] = {
    [FACE_DOWN] = {-256, 0xF00, 0},    [FACE_UP] = {256, 0xF00, 0xF00}, [FACE_NORTH] = {-16, 0x0F0, 0},
    [FACE_SOUTH] = {16, 0x0F0, 0x0F0}, [FACE_WEST] = {-1, 0x00F, 0},    [FACE_EAST] = {1, 0x00F, 0x00F},
};

static inline bool on_edge(int at, Face face) {
    return (at & MOVES[face].mask) == MOVES[face].edge;
}

// False where there is nothing: below the world, or in a chunk that is not loaded.
static inline bool step(Site *site, Face face) {
    if (face > FACE_UP && on_edge(site->at, face))
        *site = (Site){site->chunk->beside[face], site->at - 15 * MOVES[face].step};
    else
        site->at += MOVES[face].step;
    return site->chunk && site->at >> 12 >= site->chunk->lowest;
}

static inline int index_of(Site site) {
    return site.at & (SECTION_CELLS - 1);
}

static inline const Section *section_of(Site site) {
    int number = (site.at >> 12) - site.chunk->lowest;
    return number < arrlen(site.chunk->sections) ? &site.chunk->sections[number] : &site.chunk->above;
}

static inline const StateFacts *facts_of(const Flood *flood, Site site) {
    return &flood->facts[section_state(section_of(site), index_of(site))];
}

static inline int shift_of(const Flood *flood) {
    return flood->channel == LIGHT_SKY ? 4 : 0;
}

static inline int level_of(const Flood *flood, Site site) {
    return section_of(site)->light[index_of(site)] >> shift_of(flood) & LIGHT_MAX;
}

// With light of its own. This may move the chunk's other sections.
static inline const Section *section_to_light(Site site) {
    const Section *section = section_of(site);
    if (section->own_light)
        return section;
    Section *grown = chunk_grow_to(site.chunk, site.at >> 12);
    section_edit_light(grown);
    return grown;
}

static inline void write_level(uint8_t *light, int shift, int level) {
    *light = (uint8_t)((*light & 0xF0 >> shift) | level << shift);
}

static inline void set_level(const Flood *flood, Site site, int level) {
    write_level(section_to_light(site)->own_light + index_of(site), shift_of(flood), level);
}

static inline bool falls_freely(const Flood *flood, int level, Face face) {
    return face == FACE_DOWN && level == LIGHT_MAX && flood->channel == LIGHT_SKY;
}

// The level that arrives in a clear neighbour.
static inline int best_offer(const Flood *flood, int level, Face face) {
    return falls_freely(flood, level, face) ? level : level - 1;
}

static inline void wait_to_spread(Flood *flood, Site site, int level) {
    if (level > 1)
        arrput(flood->waiting[level], site);
}

void flood_shine(Flood *flood, Site site, int level) {
    if (level > level_of(flood, site)) {
        set_level(flood, site, level);
        wait_to_spread(flood, site, level);
    }
}

// What is left of a level after it has crossed a face. It may be negative.
static inline int arriving_level(const Flood *flood, const StateFacts *from, int level, Face face,
                                 const StateFacts *to) {
    if (!light_crosses(from, face, to))
        return 0;
    return to->opacity ? level - to->opacity : best_offer(flood, level, face);
}

static inline void pass(Flood *flood, Site from, int level, Face face) {
    Site to = from;
    if (step(&to, face) && level_of(flood, to) < best_offer(flood, level, face) &&
        (flood->overwrites_stored || !to.chunk->has_stored_light) && facts_of(flood, to)->opacity < LIGHT_MAX)
        flood_shine(flood, to, arriving_level(flood, facts_of(flood, from), level, face, facts_of(flood, to)));
}

void flood_pass(Flood *flood, Site from, Face face) {
    pass(flood, from, level_of(flood, from), face);
}

// Most neighbours are in the same section, which is looked up once.
static inline void spread(Flood *flood, Site site, int level) {
    const Section *section = section_to_light(site);
    int index = index_of(site), shift = shift_of(flood);
    uint8_t *light = section->own_light + index;
    if ((*light >> shift & LIGHT_MAX) != level)
        return;
    const StateFacts *own = &flood->facts[section_state(section, index)];
    unsigned edges = 0;
#pragma GCC unroll 6
    for (Face face = 0; face < FACE_COUNT; face++) {
        int move = MOVES[face].step;
        if (on_edge(index, face)) {
            edges |= 1u << face;
            continue;
        }
        int present = light[move] >> shift & LIGHT_MAX;
        if (present >= best_offer(flood, level, face))
            continue;
        int arriving = arriving_level(flood, own, level, face, &flood->facts[section_state(section, index + move)]);
        if (arriving > present) {
            write_level(light + move, shift, arriving);
            wait_to_spread(flood, (Site){site.chunk, site.at + move}, arriving);
        }
    }
    for (; edges; edges &= edges - 1)
        pass(flood, site, level, (Face)__builtin_ctz(edges));
}

void flood_finish(Flood *flood) {
    for (int level = LIGHT_MAX; level >= 0; level--) {
        while (arrlen(flood->waiting[level]) > 0)
            spread(flood, arrpop(flood->waiting[level]), level);
        arrfree(flood->waiting[level]);
    }
}

typedef struct {
    Site site;
    int level; // before it was darkened
} Darkened;

static void darken_neighbours(Flood *flood, Darkened from, Darkened **darkened) {
    for (Face face = 0; face < FACE_COUNT; face++) {
        Site site = from.site;
        int level = step(&site, face) ? level_of(flood, site) : 0;
        if (level == 0)
            continue;
        if (level < from.level || falls_freely(flood, from.level, face)) {
            set_level(flood, site, 0);
            arrput(*darkened, ((Darkened){site, level}));
        } else {
            arrput(flood->waiting[level], site);
        }
    }
}

void flood_darken(Flood *flood, Site site) {
    Darkened *darkened = NULL;
    arrput(darkened, ((Darkened){site, level_of(flood, site)}));
    set_level(flood, site, 0);
    for (ptrdiff_t i = 0; i < arrlen(darkened); i++)
        darken_neighbours(flood, darkened[i], &darkened);
    if (flood->channel == LIGHT_BLOCK)
        array_each (cell, darkened)
            flood_shine(flood, cell->site, facts_of(flood, cell->site)->emission);
    arrfree(darkened);
}
