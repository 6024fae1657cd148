#ifndef MAZEBLUR_GAUSSIAN_H
#define MAZEBLUR_GAUSSIAN_H

#include "image/bands.h"

/* Replaces the bands by their blurred form, with edge samples repeated. sigma is positive. */
bool gaussian_blur(Bands *bands, double sigma);

#endif
