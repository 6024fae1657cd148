#include "formats/formats.h"

/* Of a maze's depth. */
#define GAP_BETWEEN_MAZES 0.1

const Format mesh_formats[] = {
    {"obj", ".obj", false, false, &obj_writer},
    {"stl", ".stl", true, true, &stl_writer},
    {"glb", ".glb", true, true, &glb_writer},
    {0},
};

void mesh_file_begin_maze(MeshFile *file) {
    file->mazes++;
    file->front = file->back + (file->back - file->front) * GAP_BETWEEN_MAZES;
    file->back = file->front;
}
