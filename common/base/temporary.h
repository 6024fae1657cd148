/* Temporary files that a fatal signal removes. */
#ifndef BASE_TEMPORARY_H
#define BASE_TEMPORARY_H

/* Creates one in the folder of `target`, so that it can be renamed to it, and sets *path.
 * Returns its descriptor, or -1. */
int temporary_create(const char *target, char **path);

/* Frees the path (NULL is allowed) once the file has been renamed or removed. */
void temporary_forget(char *path);

#endif
