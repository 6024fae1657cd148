#include "base/progress.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static const char *label; /* NULL while disabled */
static double next_time;
static bool showing;

double clock_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void progress_start(const char *program) {
    struct stat output;
    if (isatty(STDERR_FILENO) && fstat(STDOUT_FILENO, &output) == 0 && !S_ISFIFO(output.st_mode)) {
        label = program;
        next_time = clock_seconds() + 1;
    }
}

void progress_show(const char *format, ...) {
    if (!label || clock_seconds() < next_time)
        return;
    char line[64];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    fprintf(stderr, "\r%s: %s\033[K", label, line);
    showing = true;
    next_time = clock_seconds() + 0.2;
}

void progress_clear(void) {
    if (showing)
        fputs("\r\033[K", stderr);
    showing = false;
}

void sleep_until(double seconds) {
    double left = MAX(seconds - clock_seconds(), 0);
    struct timespec wait = {(time_t)left};
    wait.tv_nsec = (long)((left - (double)wait.tv_sec) * 1e9);
    nanosleep(&wait, NULL);
}
