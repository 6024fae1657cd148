#include "cli/dimensions.h"
#include "cli/grid_stream.h"
#include "cli/image_stream.h"
#include "cli/threads.h"
#include "formats/font.h"
#include "grid/route.h"
#include "text/pattern.h"
#include "view.h"

static View view = {.page = -1};
static Sheet sheet;

static const char *colour_name(int index) {
    return (const char *[]){"auto", "always", "never", NULL}[index];
}

static const Option picture_options[] = {
    {"size", "WxH", option_size, offsetof(View, size),
     .help = "in pixels, or characters for text; on a sheet, of each maze (default: to suit)",
     .least = 1, .most = MAX_SIDE, .letter = 's'},
    {"title", "TEXT", option_string, offsetof(View, title),
     .help = "a heading, in which {n} and {KEY} are filled in as for -o", .letter = 't'},
    {"color", "WHEN", option_choice, offsetof(View, colour),
     .help = "colour in text; auto is on a terminal, unless NO_COLOR is set", .initial = "auto",
     .choice = colour_name},
    {0},
};

static const Option grid_options[] = {
    {"solution", NULL, option_flag, offsetof(View, solution), .help = "draw the route from S to E"},
    {"distance", NULL, option_flag, offsetof(View, distance),
     .help = "colour each road by its distance from the start"},
    {"page", "NAME", option_choice, offsetof(View, page), .help = "fill a page of this paper",
     .choice = page_name},
    {"sheet", "COLUMNS", option_int, offsetof(View, sheet_columns),
     .help = "put all the mazes in one picture, or on as few pages as hold them", .least = 1,
     .most = 1000},
    {0},
};

static const Option terrain_options[] = {
    {"azimuth", "DEGREES", option_real, offsetof(View, azimuth),
     .help = "the side that the overview is from, clockwise from the top of the map",
     .initial = "205", .least = -360, .most = 360},
    {"elevation", "DEGREES", option_real, offsetof(View, elevation),
     .help = "how steeply the overview looks down", .initial = "42", .least = 1, .most = 90},
    {"sun", "DEGREES", option_real, offsetof(View, sun), .help = "the side that the sun is on",
     .initial = "245", .least = -360, .most = 360},
    {"camera", "TRACK", option_string, offsetof(View, camera_path),
     .help = "instead of an overview, a frame for each row of this track from mazewalk",
     .letter = 'c', .flags = OPTION_READS_FILE},
    {"fov", "DEGREES", option_real, offsetof(View, field_of_view),
     .help = "a frame's field of view, from top to bottom", .initial = "60", .least = 1,
     .most = 170},
    {"stereo", NULL, option_flag, offsetof(View, stereo),
     .help = "the left and right eyes' frames, side by side"},
    THREADS_OPTION(offsetof(View, threads)),
    {0},
};

static bool refuse_options(const Job *job, const Option *options, const char *reason) {
    for (; options->name; options++)
        if (!(options->flags & OPTION_UNRECORDED) &&
            !option_refuse(&job->arguments, options->name, reason))
            return false;
    return true;
}

/* Also records the command. */
static bool make_title(const Job *job, Header *header, Text *title) {
    const char *pattern = view.title;
    if (!pattern && view.sheet_columns)
        pattern = header_get(header, "seed") ? "seed {seed}" : "{n}";
    bool uses_font = writer_of(job)->write_pixels != NULL;
    return (!pattern || pattern_expand(pattern, PATTERN_TEXT, header, job->item, title)) &&
           (!uses_font || font_has(text_string(title)) ||
            fail("a title in pixels can only be ASCII; SVG takes any")) &&
           job_record(job, header, "");
}

static bool find_solution(Job *job, const Grid *grid, Ints *route) {
    if (!grid_route(grid, route))
        return false;
    if (!route->count) {
        job_tell(job, "there is no route from S to E");
        job->answer_is_no = true;
    }
    return true;
}

static bool view_grid(Job *job, Grid *grid) {
    static const char reason[] = "is for heightmaps; pipe the grid through mazeraster first";
    Overlay overlay = {0};
    Text title = {0};
    bool ok = refuse_options(job, terrain_options, reason) &&
              refuse_options(job, dimension_options, reason) &&
              make_title(job, &grid->header, &title) &&
              (!view.solution || find_solution(job, grid, &overlay.route)) &&
              (!view.distance || overlay_distance(grid, &overlay));
    Panel panel = {grid, &overlay, text_string(&title),
                   writer_of(job)->write_shapes || view.page >= 0};
    ok = ok && (writes_text(job) ? print_grid(job, &view, &panel)
                                 : sheet_add(job, &view, &sheet, &panel));
    overlay_free(&overlay);
    text_free(&title);
    return ok;
}

static bool view_image(Job *job, Image *image) {
    image_unflip(image);
    header_remove(&image->header, "pixels"); /* the picture has a size of its own */
    Text title = {0};
    bool ok =
        refuse_options(job, grid_options, "is for grids, and this is a heightmap") &&
        (!writer_of(job)->write_shapes || fail("a heightmap cannot be drawn as SVG; use PNG")) &&
        make_title(job, &image->header, &title) &&
        view_terrain(job, &view, image, text_string(&title));
    text_free(&title);
    return ok;
}

static bool check_options(const Job *job) {
    const Arguments *given = &job->arguments;
    if (writes_text(job) && (view.page >= 0 || view.sheet_columns))
        return fail("--page and --sheet need --format svg, png or ppm");
    if (!view.camera_path && (view.stereo || option_given(given, "fov")))
        return fail("--stereo and --fov need --camera TRACK");
    return options_exclusive(given, "page", "size") &&
           options_exclusive(given, "camera", "azimuth") &&
           options_exclusive(given, "camera", "elevation") &&
           (!view.camera_path || job_spares_standard_input(job, "--camera", view.camera_path));
}

static bool run(Job *job) {
    return sheet_finish(job, &view, &sheet,
                        check_options(job) && job_each_grid_or_image(job, view_grid, view_image));
}

int main(int argc, char **argv) {
    static const OptionGroup groups[] = {
        {"Picture", picture_options, &view},
        {"From a grid", grid_options, &view},
        {"From a heightmap", terrain_options, &view},
        {"Size, as given to mazemesh", dimension_options, &view.dimensions},
        {0},
    };
    static const Tool tool = {
        .name = "mazeview",
        .summary = "Draw a maze from above, or a heightmap in 3D, on a terminal or in a picture.",
        .example = "mazegen | mazeview --solution -o maze.svg",
        .groups = groups,
        .formats = picture_formats,
        .area_bits = 27,
        .run = run,
    };
    return tool_main(&tool, argc, argv);
}
