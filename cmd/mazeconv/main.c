#include "cli/tool.h"
#include "grid/grid_file.h"
#include "read/notations.h"

#include <string.h>

typedef struct {
    int notation;
    double wall_value;
} Settings;

static Settings settings = {AS_ANY};

static const Format formats[] = {
    {"maze", ".maze"},
    {"ascii", ".txt"},
    {"movingai", ".map"},
    {"csv", ".csv"},
    {"json", ".json .jsonl"},
    {"tiled", ".tmj", .holds_one = true},
    {0},
};

/* The tiles that a format holds; NULL for all. */
static const char *const tiles_held[AS_TILED + 1] = {
    [AS_ASCII] = "#.~*SE", [AS_MOVINGAI] = "#.", [AS_CSV] = "#.SE"};

static const char *input_format_name(int index) {
    return index < AS_JSON ? formats[index].name : NULL;
}

static const Option options[] = {
    {"input-format", "NAME", option_choice, offsetof(Settings, notation),
     .help = "the input's format (default: known by its content)", .choice = input_format_name,
     .letter = 'i'},
    {"wall-value", "V", option_real, offsetof(Settings, wall_value),
     .help = "the number that stands for wall in csv", .initial = "1", .least = -1e9, .most = 1e9},
    {0},
};

/* Each loss is told once a run. */
static void drop_what_cannot_be_held(const Job *job, Grid *grid) {
    static bool told[128], told_of_header;
    const char *name = formats[job->format].name, *held = tiles_held[job->format];
    char lost[2 * sizeof told] = "", *end = lost;
    for (char *tile = grid->tiles; tile < grid->tiles + grid_area(grid); tile++) {
        if (strchr(held, *tile))
            continue;
        if (!told[(int)*tile]) {
            told[(int)*tile] = true;
            *end++ = ' ';
            *end++ = *tile;
        }
        *tile = is_road(*tile) ? TILE_ROAD : TILE_WALL;
    }
    if (*lost)
        job_tell(job, "warning: %s cannot hold the tiles%s; they become %s", name, lost,
                 strchr(lost, TILE_OUTSIDE) ? "road, and ~ wall" : "road");
    if (!told_of_header && (grid->header.keys.count > 3 || grid->header.notes.count)) {
        told_of_header = true;
        job_tell(job, "warning: %s has no header, so the keys and commands are left out", name);
    }
}

static bool fit_to_format(const Job *job, Grid *grid) {
    if (grid_planes(grid) > 1)
        return fail("%s holds one plane, and this maze has %d; use json or tiled",
                    formats[job->format].name, grid_planes(grid));
    if (job->format == AS_ASCII && !grid_is_lattice(grid))
        return fail("ascii holds only lattice mazes, and this one is free-form; use csv");
    if (job->format == AS_ASCII && !shows_as_ascii(grid))
        return fail("every post along this maze's top is a mark, so its ascii would read as a "
                    "grid; use csv");
    if (job->format == AS_CSV && (settings.wall_value == 2 || settings.wall_value == 3))
        return fail(
            "csv writes the start as 2 and the exit as 3, so --wall-value cannot be either");
    drop_what_cannot_be_held(job, grid);
    return true;
}

static bool write_grid(Job *job, Grid *grid, bool was_native) {
    if (tiles_held[job->format]
            ? !fit_to_format(job, grid)
            : (!was_native || job->format != AS_MAZE) && !job_record(job, &grid->header, ""))
        return false;
    Output *output = destination_begin(&job->destination, &grid->header);
    if (!output)
        return false;
    if (job->destination.items_in_file > 1 && (job->format == AS_ASCII || job->format == AS_CSV))
        output_add(output, "\n");
    if (job->format == AS_MAZE)
        grid_write(grid, output);
    else if (job->format == AS_ASCII)
        write_ascii(grid, output);
    else if (job->format == AS_MOVINGAI)
        write_movingai(grid, output);
    else if (job->format == AS_CSV)
        write_csv(grid, settings.wall_value, output);
    else if (!(job->format == AS_JSON ? write_json : write_tiled)(grid, output))
        return false;
    return destination_end(&job->destination);
}

static ReadResult convert(Job *job, Input *input, const void *context) {
    (void)context;
    Reading reading = {settings.notation, settings.wall_value,
                       option_given(&job->arguments, "wall-value")};
    Grid grid = {0};
    ReadResult result = read_any(input, &reading, &grid);
    job_name_item(job, &grid.header);
    /* In place, only a grid or the input's own notation holds all that the file did. */
    job->destination.may_edit = job->format == AS_MAZE || job->format == reading.notation;
    if (result == READ_ITEM && reading.warning)
        job_tell(job, "warning: %s", reading.warning);
    if (result == READ_ITEM && !write_grid(job, &grid, reading.notation <= AS_MAZE))
        result = READ_FAILED;
    grid_free(&grid);
    return result;
}

static bool run(Job *job) {
    return job_each_item(job, convert, NULL);
}

int main(int argc, char **argv) {
    static const OptionGroup groups[] = {{"Formats", options, &settings}, {0}};
    static const Tool tool = {
        .name = "mazeconv",
        .summary = "Convert mazes from and to other programs' notations.",
        .example = "mazegen | mazeconv --format tiled -o level.tmj",
        .groups = groups,
        .formats = formats,
        .run = run,
    };
    return tool_main(&tool, argc, argv);
}
