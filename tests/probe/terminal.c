/* probe terminal COLUMNS ROWS COMMAND [LINES KEYS]...: runs a shell command on a terminal of its
 * own and prints what it writes, without carriage returns. Each KEYS is typed after LINES more
 * lines. */
#define _XOPEN_SOURCE 700 /* NOLINT: for posix_openpt */
#include "probe.h"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

static void become(const char *command, int terminal) {
    setsid();
    for (int descriptor = 0; descriptor < 3; descriptor++)
        dup2(terminal, descriptor);
    execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(2);
}

static void converse(int master, char **script) {
    char bytes[4096];
    int lines = 0;
    for (ssize_t count; (count = read(master, bytes, sizeof bytes)) > 0;) {
        for (int i = 0; i < count; i++) {
            lines += bytes[i] == '\n';
            if (bytes[i] != '\r')
                putchar(bytes[i]);
        }
        if (script[0] && script[1] && lines >= atoi(script[0])) {
            require(write(master, script[1], strlen(script[1])) > 0, "cannot type");
            script += 2;
            lines = 0;
        }
    }
}

void probe_terminal(char **arguments) {
    int master = posix_openpt(O_RDWR | O_NOCTTY), status = 0;
    const char *name = master < 0 || grantpt(master) || unlockpt(master) ? NULL : ptsname(master);
    int terminal = name ? open(name, O_RDWR | O_NOCTTY) : -1;
    struct winsize size = {.ws_col = (uint16_t)atoi(arguments[0]),
                           .ws_row = (uint16_t)atoi(arguments[1])};
    if (terminal < 0 || ioctl(terminal, TIOCSWINSZ, &size) != 0)
        die("cannot open a terminal");
    pid_t child = fork();
    if (child == 0) {
        close(master);
        become(arguments[2], terminal);
    }
    close(terminal);
    converse(master, arguments + 3);
    require(child > 0 && waitpid(child, &status, 0) == child && status == 0, "the command failed");
}
