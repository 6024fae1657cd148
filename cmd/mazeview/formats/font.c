#include "formats/font.h"

#include "base/compiler.h"

#include <stddef.h>

enum { CAPITAL = 6, GAP = 2, BLANK_WIDTH = 2 };

/* Strokes of x,y digits, parted by spaces. Capitals stand from y = 0 to 6, and tails reach 8. */
// clang-format off
static const char *const glyphs[] = {
    /*   */ "", "0004 0606", "0001 2021", "1016 3036 0242 0444",
    /* $ */ "413010010213334445361605 2027", "0640 0011 3546", "461211203132040516364443", "0001",
    /* ( */ "10020517", "00121507", "2024 0143 0341", "2125 0343",
    /* , */ "161708", "0333", "0606", "0730",
    /* 0 */ "103041453616050110", "012026", "01103041420646", "01103041423323 334445361605",
    /* 4 */ "36300444", "400003324345361605", "30100105163645443303", "004016",
    /* 8 */ "13020110304142331304051636454433", "16364541301001021343", "0202 0606", "1212 161708",
    /* < */ "310335", "0242 0444", "013305", "01103041422324 2626",
    /* @ */ "422223244441301001051646", "062046 1434", "003041423303 334445360600", "4130100105163645",
    /* D */ "00304145360600", "40000646 0333", "400006 0333", "41301001051636454323",
    /* H */ "0006 4046 0343", "0006", "3035261605", "0006 4004 1346",
    /* L */ "000646", "0600345056", "06004640", "103041453616050110",
    /* P */ "06003041423303", "103041453616050110 2447", "06003041423303 2346", "413010010213334445361605",
    /* T */ "0040 2026", "000516364540", "002640", "0016325660",
    /* X */ "0046 4006", "002340 2326", "00400646", "10000717",
    /* \ */ "0037", "00101707", "022042", "0747",
    /* ` */ "0011", "12324346 441405163645", "0006 0312324345361605", "4332120305163645",
    /* d */ "4046 4332120305163645", "04444332120305163646", "30201116 0232", "42473818 4332120305163645",
    /* h */ "0006 0312324346", "0206 0000", "121708 1010", "0006 3205 1436",
    /* l */ "000516", "0206 0312223336 3342526366", "0206 0312324346", "123243453616050312",
    /* p */ "0208 0312324345361605", "4248 4332120305163645", "0206 042232", "321203142435261606",
    /* t */ "10152636 0232", "0205163645 4246", "022642", "0216335662",
    /* x */ "0246 4206", "0226 422618", "02420646", "20111203141627",
    /* | */ "0007", "00111223141607", "03123443",
};
// clang-format on

/* NULL for a byte that goes on with the last character. */
static const char *glyph_of(char byte) {
    if ((byte & 0xc0) == 0x80)
        return NULL;
    return glyphs[(byte >= ' ' && byte <= '~' ? byte : '?') - ' '];
}

static int glyph_width(const char *glyph) {
    int width = *glyph ? 0 : BLANK_WIDTH;
    for (; *glyph; glyph += *glyph == ' ' ? 1 : 2)
        width = MAX(width, *glyph - '0');
    return width;
}

bool font_has(const char *text) {
    while (*text >= ' ' && *text <= '~')
        text++;
    return !*text;
}

double font_width(const char *text) {
    double width = -GAP;
    for (; *text; text++)
        if (glyph_of(*text))
            width += glyph_width(glyph_of(*text)) + GAP;
    return MAX(width, 0.01) / CAPITAL;
}

void font_trace(const char *text, Vec2 centre, double size, Pen *pen, void *context) {
    Vec2 corner = {centre.x - font_width(text) * size / 2, centre.y - size / 2};
    double unit = size / CAPITAL;
    for (; *text; text++) {
        const char *glyph = glyph_of(*text);
        if (!glyph)
            continue;
        for (const char *at = glyph; *at && at[2]; at += at[2] == ' ' ? 3 : 2)
            if (at[2] != ' ')
                pen(context, vec2_add(corner, vec2_scale((Vec2){at[0] - '0', at[1] - '0'}, unit)),
                    vec2_add(corner, vec2_scale((Vec2){at[2] - '0', at[3] - '0'}, unit)));
        corner.x += (glyph_width(glyph) + GAP) * unit;
    }
}
