#include "terrain/style.h"

/* The shares of the tolerance that the profile may use. The rest is for corners and bends. A stamp
 * that cannot be cut with the fewest knots may be with more. */
static const float for_stamps[] = {0.9F, 0.6F};
#define FOR_CONTOURS 0.7F

/* The section of a wall that was not blurred is one step. */
static bool is_blurred(const Section *section) {
    return section->low[section->count / 2 - 1] > (float)section->floor;
}

bool style_learn(Style *style, const Lattice *lattice) {
    Section section;
    Stamp *stamp = &style->stamp;
    style_free(style);
    *style = (Style){lattice->field->tolerance};
    if (!stamp_survey(stamp, lattice, &section))
        return false;
    int reach = stamp->reach && is_blurred(&section) ? stamp->reach : 0;
    for (int i = 0; reach && i < COUNT_OF(for_stamps); i++) {
        stamp->reach = reach;
        if (!profile_fit(&style->profile, &section, for_stamps[i] * style->tolerance) ||
            (style->profile.count && !stamp_cut(stamp, &style->profile, style->tolerance)))
            return false;
        if (stamp->posts.count)
            return true;
    }
    stamp->reach = 0;
    style->profile.count = 0;
    return !mean_section(lattice->field, lattice->floor, lattice->top, &section) ||
           profile_fit(&style->profile, &section, FOR_CONTOURS * style->tolerance);
}

void style_free(Style *style) {
    free(style->profile.offset_of);
    stamp_free(&style->stamp);
}
