#include "terrain/style.h"

/* The shares of the tolerance that the profile may use. The rest is for corners and bends. */
#define FOR_STAMPS 0.9F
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
    if (stamp->reach && is_blurred(&section) &&
        !profile_fit(&style->profile, &section, FOR_STAMPS * style->tolerance))
        return false;
    stamp->reach = style->profile.count ? stamp->reach : 0;
    if (stamp->reach && !stamp_cut(stamp, &style->profile, style->tolerance))
        return false;
    if (stamp->reach)
        return true;
    style->profile.count = 0;
    return !mean_section(lattice->field, lattice->floor, lattice->top, &section) ||
           profile_fit(&style->profile, &section, FOR_CONTOURS * style->tolerance);
}

void style_free(Style *style) {
    free(style->profile.offset_of);
    stamp_free(&style->stamp);
}
