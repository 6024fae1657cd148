#include "terrain/mosaic.h"

#include "terrain/skin.h"

enum { HEAD_AREA = 1 << 26 };

/* In the samples' units: heights are floats, so nothing is quite exact. */
#define LEAST_TOLERANCE 0.25
/* How many tolerances above the floor a face may reach, and still be floor. */
#define FLOOR_DEPTH 1.5F

int mosaic_head_rows(int width, int height) {
    return MIN(height, HEAD_AREA / width);
}

static Field field_of(const Image *image, Point first, Point last) {
    return (Field){&image_row(image, first.y)[first.x], last.x - first.x + 1, last.y - first.y + 1,
                   image->width};
}

bool mosaic_survey(Mosaic *mosaic, const Image *head) {
    int floor, top;
    find_extremes(head, &floor, &top);
    bool is_maze = mosaic->terrain->world->frame.pitch > 0;
    mosaic->terrain->range = is_maze ? 1 : (double)MAX(top - floor, 1) / FULL_HEIGHT;
    mosaic->head = field_of(head, (Point){0, 0}, (Point){head->width - 1, head->height - 1});
    if (!lattice_find(&mosaic->lattice, &mosaic->head, floor, top))
        return false;
    const Ints *rows = &mosaic->lattice.lines[DOWN];
    if (head->height > mosaic->terrain->world->frame.size.y || rows->count < 2)
        return true;
    /* It ends halfway along a tile, so that its last corners are whole. */
    mosaic->head.height = (rows->items[rows->count - 2] + rows->items[rows->count - 1] + 3) / 2;
    lattice_free(&mosaic->lattice);
    return lattice_find(&mosaic->lattice, &mosaic->head, floor, top);
}

float mosaic_tolerance(const Mosaic *mosaic, double error) {
    Vec2 size = mosaic->terrain->world->frame.size;
    double safety = 0.998 - MAX(size.x, size.y) * 0x1p-20;
    return (float)MAX(error * mosaic->terrain->range * FULL_HEIGHT * safety, LEAST_TOLERANCE);
}

/* The lattice's sample 0 is at `offset`, and `end` is the heightmap's last. */
static int cut_near(const Mosaic *mosaic, const Lattice *lattice, int axis, int wanted,
                    int offset) {
    Vec2 size = mosaic->terrain->world->frame.size;
    int cut = offset + lattice_snap(lattice, axis, wanted - offset, mosaic->style.stamp.reach);
    bool is_near = abs(cut - wanted) <= MIN(MOST_SHIFT, (mosaic->chunks.side - 1) / 2);
    return mosaic->style.stamp.reach && is_near && cut < (axis == ACROSS ? size.x : size.y)
               ? cut
               : wanted;
}

bool mosaic_learn(Mosaic *mosaic, double error) {
    mosaic->head.tolerance = mosaic_tolerance(mosaic, error);
    mosaic->columns.count = 0;
    bool ok = style_learn(&mosaic->style, &mosaic->lattice) && PUSH(&mosaic->columns, 0);
    for (int column = 1; ok && column < mosaic->chunks.count.x; column++)
        ok = PUSH(&mosaic->columns,
                  cut_near(mosaic, &mosaic->lattice, ACROSS, column * mosaic->chunks.side, 0));
    return ok && PUSH(&mosaic->columns, mosaic->head.width - 1);
}

void mosaic_free(Mosaic *mosaic) {
    lattice_free(&mosaic->lattice);
    style_free(&mosaic->style);
    free(mosaic->columns.items);
}

static bool find_cut_below(const Mosaic *mosaic, int row, int *cut) {
    const World *world = mosaic->terrain->world;
    int wanted = (row + 1) * mosaic->chunks.side, last = (int)world->frame.size.y;
    int reach = 2 * mosaic->style.stamp.reach + 2, first = MAX(wanted - reach, world->top);
    *cut = last;
    if (row + 1 == mosaic->chunks.count.y)
        return true;
    Lattice near;
    Field field =
        field_of(world->image, (Point){0, first - world->top},
                 (Point){world->image->width - 1, MIN(wanted + reach, last) - world->top});
    bool ok = lattice_find(&near, &field, mosaic->lattice.floor, mosaic->lattice.top);
    if (ok)
        *cut = cut_near(mosaic, &near, DOWN, wanted, first);
    lattice_free(&near);
    return ok;
}

bool mosaic_cut_row(const Mosaic *mosaic, int row, int *top, Piece *pieces) {
    const World *world = mosaic->terrain->world;
    const int *columns = mosaic->columns.items;
    int bottom;
    if (!find_cut_below(mosaic, row, &bottom))
        return false;
    for (int i = 0; i < mosaic->chunks.count.x; i++)
        pieces[i] = (Piece){field_of(world->image, (Point){columns[i], *top - world->top},
                                     (Point){columns[i + 1], bottom - world->top}),
                            {columns[i], *top}};
    *top = bottom;
    return true;
}

void mosaic_add_piece(const Mosaic *mosaic, const Piece *piece, int *vertex_of, Scene *scene) {
    float highest_floor = (float)mosaic->lattice.floor + FLOOR_DEPTH * mosaic->style.tolerance;
    for (const int *face = piece->faces.items; face < piece->faces.items + piece->faces.count;
         face += 3) {
        int vertices[3];
        bool is_wall = false;
        for (int k = 0; k < 3; k++) {
            const Post *post = &piece->posts.items[face[k]];
            if (!vertex_of[face[k]]) {
                skin_add_vertex(mosaic->terrain,
                                (Vec2){piece->origin.x + (double)post->at.x / FINE,
                                       piece->origin.y + (double)post->at.y / FINE},
                                (double)post->height / FULL_HEIGHT, post->level ? 0 : 1, scene);
                vertex_of[face[k]] = scene->vertices.count;
            }
            vertices[k] = vertex_of[face[k]] - 1;
            is_wall |= post->height > highest_floor;
        }
        if (scene->failed)
            return;
        if (piece->has_levels)
            scene_add_face(scene, is_wall ? MATERIAL_WALL : MATERIAL_FLOOR, vertices[0],
                           vertices[2], vertices[1]);
        else
            skin_add_face(mosaic->terrain, vertices[0], vertices[1], vertices[2], scene);
    }
}
