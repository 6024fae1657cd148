#include "check/gather.h"

#include "check/explain.h"

#include <string.h>

/* Past either, the maze that has waited longest is judged by the planes that it has. */
enum { MOST_WAITING = 1024, MOST_HELD_SAMPLES = 1 << 27 };

typedef struct {
    Stack stack;
    int64_t item; /* of its last plane */
} Waiting;

static ARRAY(Waiting) waiting;
static int64_t held_samples;

/* Takes the maze off the list; with `ok`, it is judged first. */
static bool settle(Job *job, const Terms *terms, int index, bool ok) {
    Waiting maze = waiting.items[index];
    Stack *stack = &maze.stack;
    Text fault = {0};
    waiting.count--;
    memmove(&waiting.items[index], &waiting.items[index + 1],
            (size_t)(waiting.count - index) * sizeof maze);
    if (ok) {
        Job then = {.item = maze.item, .input = maze.item == job->item ? job->input : NULL};
        job_name_item(&then, &stack->planes.items[0].image.header);
        ok = check_stack(stack, terms, &fault);
        if (!ok && !job->input)
            job_blame(&then);
        if (ok && fault.count)
            job_tell(&then, "%s", fault.items);
        job->answer_is_no |= fault.count > 0;
    }
    for (int i = 0; i < stack->planes.count; i++) {
        held_samples -= (int64_t)stack->set.width * stack->set.height;
        image_free(&stack->planes.items[i].image);
    }
    free(stack->planes.items);
    planes_free(&stack->set);
    text_free(&fault);
    return ok;
}

bool gather_plane(Job *job, const Terms *terms, Plane *plane) {
    int index = waiting.count - 1;
    while (index >= 0 && !planes_await(&waiting.items[index].stack.set, &plane->image))
        index--;
    if (index < 0) {
        index = waiting.count;
        if (!PUSH(&waiting, (Waiting){0}))
            return false;
    }
    Stack *stack = &waiting.items[index].stack;
    waiting.items[index].item = job->item;
    if (!planes_add(&stack->set, &plane->image) || !PUSH(&stack->planes, *plane))
        return false;
    held_samples += (int64_t)plane->image.width * plane->image.height;
    plane->image = (Image){0};
    if (terms->from.x != NO_PLACE || terms->to.x != NO_PLACE)
        stack->set.expected = 1; /* pixels name no plane, so each stands alone */
    if (planes_are_complete(&stack->set))
        return settle(job, terms, index, true);
    for (; index > 0 && (waiting.count > MOST_WAITING || held_samples > MOST_HELD_SAMPLES); index--)
        if (!settle(job, terms, 0, true))
            return false;
    return true;
}

bool gather_finish(Job *job, const Terms *terms, bool ok) {
    while (waiting.count)
        ok = settle(job, terms, 0, ok);
    free(waiting.items);
    return ok;
}
