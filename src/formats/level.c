#include "formats/level.h"

#include "base/path.h"
#include "formats/document.h"

#include <math.h>

static Document read_document(const Store *store, const char *path) {
    Text content = {0};
    Document document = {0};
    if (store_read(store, path, CHUNK_BYTE_LIMIT, &content) &&
        document_read_file(&document, text_str(&content), CHUNK_BYTE_LIMIT))
        document_free(&document);
    text_free(&content);
    return document;
}

// A number up to 1.15, then a name. The overworld goes without saying.
static bool names_dimension(const Nbt *tag, Dimension dimension) {
    static const char *const NAMES[DIMENSION_COUNT] = {"minecraft:overworld", "minecraft:the_nether",
                                                       "minecraft:the_end"};
    static const int NUMBERS[DIMENSION_COUNT] = {0, -1, 1};
    Str name = nbt_string(tag);
    return name.len ? str_is(name, NAMES[dimension]) : nbt_int_at(tag, 0, 0) == NUMBERS[dimension];
}

static bool in_world(double x, double y, double z) {
    return fabs(x) < WORLD_EDGE && fabs(y) < 4096 && fabs(z) < WORLD_EDGE;
}

static bool read_player(const Nbt *player, Dimension dimension, Pose *out) {
    const Nbt *feet = nbt_get(player, "Pos"), *look = nbt_get(player, "Rotation");
    *out = (Pose){{nbt_number_at(feet, 0, NAN), nbt_number_at(feet, 1, NAN) + EYE_HEIGHT, nbt_number_at(feet, 2, NAN)},
                  (float)remainder(nbt_number_at(look, 0, 0), 360),
                  (float)fmax(-90, fmin(90, nbt_number_at(look, 1, 0)))};
    return in_world(out->eye.x, out->eye.y, out->eye.z) && names_dimension(nbt_get(player, "Dimension"), dimension);
}

// From 26.1 the player has a file of their own.
static Document read_player_file(const Store *store, Arena *arena, const char *save_folder, const Nbt *data) {
    Str uuid = nbt_array(nbt_get(data, "singleplayer_uuid"), NBT_INT);
    if (uuid.len != 16)
        return (Document){0};
    const char *name = "players/data/";
    for (size_t i = 0; i < uuid.len; i++)
        name = arena_printf(arena, "%s%s%02x", name, i >= 4 && i <= 10 && i % 2 == 0 ? "-" : "", (uint8_t)uuid.ptr[i]);
    return read_document(store, path_join(arena, save_folder, arena_printf(arena, "%s.dat", name)));
}

static bool read_spawn(const Nbt *data, Dimension dimension, Cell *out) {
    const Nbt *spawn = nbt_get(data, "spawn");
    *out = spawn ? nbt_cell(nbt_get(spawn, "pos"))
                 : (Cell){nbt_int(data, "SpawnX", 0), nbt_int(data, "SpawnY", 0), nbt_int(data, "SpawnZ", 0)};
    return (spawn || nbt_get(data, "SpawnX")) && in_world(out->x, out->y, out->z) &&
           names_dimension(nbt_get(spawn, "dimension"), dimension);
}

LevelStart level_read_start(const Store *store, const char *save_folder, Dimension dimension, Diags *diags) {
    LevelStart start = {0};
    Arena arena = {0};
    const char *path = path_join(&arena, save_folder, "level.dat");
    Document level = read_document(store, path);
    if (!level.root)
        diag_warning(diags, "level-damaged", IN_FILE(store_label(store, &arena, path)),
                     "it cannot be read, so the view starts at neither the player nor the spawn");
    const Nbt *data = nbt_get(level.root, "Data");
    Document player = read_player_file(store, &arena, save_folder, data);
    start.has_player = read_player(player.root ? player.root : nbt_get(data, "Player"), dimension, &start.player);
    start.has_spawn = read_spawn(data, dimension, &start.spawn);
    document_free(&player);
    document_free(&level);
    arena_free(&arena);
    return start;
}
