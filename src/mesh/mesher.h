// Turns a section into quads.
#pragma once

#include "mesh/cells.h"
#include "mesh/mesh.h"

// `section` counts sections.
Mesh mesh_section(const Shapes *shapes, const Cells *cells, Cell section);
