#include "world/scale.h"

Scale scale_for(double span, double pitch, Dimensions wanted) {
    double usual = pitch > 0 ? METRES_A_PITCH / pitch : 1;
    double step = wanted.width > 0 && span > 0 ? wanted.width / span : usual;
    return (Scale){step, wanted.height > 0 ? wanted.height : WALL_METRES * step / usual,
                   step / usual};
}

Scale image_scale(const Image *image, Dimensions wanted) {
    return scale_for(image->width - 1, header_length(&image->header, "pitch"), wanted);
}
