/* What comes next in an input, known by its first bytes. */
#ifndef BASE_CONTENT_H
#define BASE_CONTENT_H

#include "base/input.h"

typedef enum { CONTENT_OTHER, CONTENT_PNM, CONTENT_PNG, CONTENT_JPEG } Content;

Content input_content(Input *input);

/* Fails, with the command that converts it, if it is in a binary format that no tool reads. */
bool check_not_foreign(Input *input);

/* Skips what follows a picture and is no item: padding, a caption, a phone's video. */
void skip_trailer(Input *input);

#endif
