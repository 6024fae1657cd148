#include "base/parallel.h"

#include "base/error.h"
#include "base/progress.h"

#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

enum { MAX_THREADS = 256, STACK_BYTES = 1 << 19 };

typedef struct {
    Task *task;
    void *context;
    int count;
    atomic_int next;
    atomic_bool failed;
} Queue;

static void drain(Queue *queue, const char *label) {
    for (int index; !queue->failed && (index = queue->next++) < queue->count;) {
        if (!queue->task(queue->context, index))
            queue->failed = true;
        if (label)
            progress_show("%s, %.0f%%", label, 100.0 * index / queue->count);
    }
}

static void *help(void *queue) {
    drain(queue, NULL);
    return NULL;
}

bool run_tasks(Task *task, void *context, int count, int threads, const char *label) {
    Queue queue = {task, context, count, 0, false};
    pthread_t helpers[MAX_THREADS];
    pthread_attr_t attributes;
    int started = 0, wanted = threads ? threads : (int)sysconf(_SC_NPROCESSORS_ONLN);
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    while (started + 1 < MIN(MIN(wanted, count), MAX_THREADS) &&
           pthread_create(&helpers[started], &attributes, help, &queue) == 0)
        started++;
    pthread_attr_destroy(&attributes);
    drain(&queue, label);
    while (started)
        pthread_join(helpers[--started], NULL);
    return !queue.failed || fail_for_memory();
}
