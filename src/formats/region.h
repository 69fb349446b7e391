// Region files: 32x32 compressed chunks behind a table. Nothing is kept between reads, so a game may be saving.
#pragma once

#include "formats/document.h"
#include "formats/store.h"

enum { REGION_SIDE = 32, REGION_CHUNKS = 1024, REGION_SECTOR = 4096 };

typedef struct {
    int x, z;
    const char *path;
} Region;

// The chunk at an index of the table, with y 0.
static inline Cell region_chunk(const Region *region, int index) {
    return (Cell){region->x * REGION_SIDE + index % REGION_SIDE, 0, region->z * REGION_SIDE + index / REGION_SIDE};
}

// From "r.X.Z.mca", whatever a download has put before the ".mca".
bool region_parse_name(const char *name, Region *region);
// The sectors that each chunk takes, by z * 32 + x; 0 where there is none. False if the table is cut short.
bool region_read_sizes(Store *store, const Region *region, uint8_t sizes[REGION_CHUNKS]);
// x and z are the chunk's in the world. Returns what is wrong, or NULL; `out` is left empty if there is no such chunk.
const char *region_read_chunk(Store *store, const Region *region, int x, int z, Document *out);
