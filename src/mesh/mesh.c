#include "mesh/mesh.h"

#include <stdlib.h>

void mesh_free(Mesh *mesh) {
    free(mesh->quads);
    free(mesh->spots);
}
