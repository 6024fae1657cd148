#include "cli/grid_stream.h"

#include "grid/grid_file.h"

const Format grid_formats[] = {{"maze", ".maze", false, false}, {0}};

ReadResult job_next_grid(Job *job, Input *input, GridHandler *handle) {
    Grid grid = {0};
    ReadResult result = grid_read(input, &grid);
    job_name_item(job, &grid.header);
    if (result == READ_ITEM && !handle(job, &grid))
        result = READ_FAILED;
    grid_free(&grid);
    return result;
}

static ReadResult step(Job *job, Input *input, const void *handle) {
    return job_next_grid(job, input, *(GridHandler *const *)handle);
}

bool job_each_grid(Job *job, GridHandler *handle) {
    return job_each_item(job, step, &handle);
}

bool job_write_grid(Job *job, const Grid *grid) {
    Output *output = destination_begin(&job->destination, &grid->header);
    if (!output)
        return false;
    grid_write(grid, output);
    return destination_end(&job->destination);
}

bool job_write_new_grid(Job *job, Grid *grid) {
    return header_set_whole(&grid->header, "seed", job->seed) &&
           job_record(job, &grid->header, "") && job_write_grid(job, grid);
}
