/* Sutherland and Hodgman's clipping, against both sides of the strip in one pass. A crossing then
 * depends only on the border and on the two ends of the edge, taken in a fixed order: every face
 * and every strip that shares it computes the same bits. */
#include "scene/clip.h"

/* Never negative zero, so that equal vertices have equal bytes. */
static float mix(float from, float to, double share) {
    return (float)(from + ((double)to - from) * share) + 0.0F;
}

static Vertex crossing(const Vertex *below, const Vertex *above, int axis, float border) {
    double from = below->position[axis], share = (border - from) / (above->position[axis] - from);
    Vertex vertex;
    for (int k = 0; k < 3; k++) {
        vertex.position[k] = mix(below->position[k], above->position[k], share);
        vertex.normal[k] = mix(below->normal[k], above->normal[k], share);
    }
    for (int k = 0; k < 2; k++)
        vertex.uv[k] = mix(below->uv[k], above->uv[k], share);
    vertex.position[axis] = border;
    return vertex;
}

static void add_crossings(const Vertex *from, const Vertex *to, Strip strip, Polygon *piece) {
    bool rises = from->position[strip.axis] < to->position[strip.axis];
    const Vertex *below = rises ? from : to, *above = rises ? to : from;
    float borders[] = {rises ? strip.low : strip.high, rises ? strip.high : strip.low};
    for (int i = 0; i < 2; i++)
        if (below->position[strip.axis] < borders[i] && borders[i] < above->position[strip.axis])
            piece->corners[piece->count++] = crossing(below, above, strip.axis, borders[i]);
}

void clip_polygon(const Polygon *whole, Strip strip, Polygon *piece) {
    float least = INFINITY, most = -INFINITY;
    for (int i = 0; i < whole->count; i++) {
        least = MIN(least, whole->corners[i].position[strip.axis]);
        most = MAX(most, whole->corners[i].position[strip.axis]);
    }
    piece->count = 0;
    if (least >= strip.high || (least < strip.low && most <= strip.low))
        return;
    for (int i = 0; i < whole->count; i++) {
        const Vertex *corner = &whole->corners[i];
        if (corner->position[strip.axis] >= strip.low && corner->position[strip.axis] <= strip.high)
            piece->corners[piece->count++] = *corner;
        add_crossings(corner, &whole->corners[(i + 1) % whole->count], strip, piece);
    }
}
