/* JPEG through libjpeg, if the build has it. */
#ifndef SKETCH2MAZE_PHOTO_JPEG_H
#define SKETCH2MAZE_PHOTO_JPEG_H

#include "photo/photo.h"

/* Gives the pixels as they are stored, and the EXIF orientation. */
bool read_jpeg(Input *input, Photo *photo, int *orientation);

#endif
