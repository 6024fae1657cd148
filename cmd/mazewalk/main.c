#include "check/gather.h"
#include "cli/dimensions.h"
#include "cli/image_stream.h"
#include "ground/obstacle.h"
#include "ground/search.h"
#include "image/bounds.h"
#include "travel/commands.h"
#include "travel/ends.h"
#include "travel/keyboard.h"

#include <string.h>
#include <unistd.h>

typedef struct {
    Terms terms;
    bool check;
    const char *input_path;
    Manner manner;
} Settings;

static Settings settings = {.terms = {.from.x = NO_PLACE, .to.x = NO_PLACE}};
static Script script;
static int terminal = -1;

static const Option avatar_options[] = {
    {"radius", "METRES", option_real, offsetof(Settings, terms.radius),
     .help = "the avatar's radius", .initial = "0.3", .least = 0.001, .most = 1e6, .letter = 'r'},
    {"max-slope", "DEGREES", option_real, offsetof(Settings, terms.max_slope),
     .help = "the steepest ground that it walks on", .initial = "45", .least = 1, .most = 89},
    {"from", "X,Y", option_point, offsetof(Settings, terms.from),
     .help = "the pixel to start at (default: the S marks)"},
    {"to", "X,Y", option_point, offsetof(Settings, terms.to),
     .help = "the pixel to go to (default: the E marks)"},
    {"check", NULL, option_flag, offsetof(Settings, check),
     .help = "write no track; exit 1 unless each start leads to an exit, with its keys, and the "
             "walls keep the avatar in"},
    {0},
};

static const Option track_options[] = {
    {"method", "NAME", option_choice, offsetof(Settings, manner.method), .help = "how to travel",
     .initial = "walk", .choice = method_name, .letter = 'm'},
    {"speed", "METRES", option_real, offsetof(Settings, manner.speed),
     .help = "the distance covered in a second", .initial = "3", .least = 0.001, .most = 1e4},
    {"fps", "N", option_real, offsetof(Settings, manner.fps), .help = "rows a second",
     .initial = "30", .least = 0.01, .most = 1000},
    {"eye-height", "METRES", option_real, offsetof(Settings, manner.eye_height),
     .help = "the eyes' height above the feet", .initial = "1.7", .least = 0.001, .most = 1e6},
    {"bob", NULL, option_flag, offsetof(Settings, manner.bob),
     .help = "bob the head with each step; in VR this makes people sick"},
    {"follow", "METRES", option_real, offsetof(Settings, manner.follow),
     .help = "put the camera this far behind the avatar", .least = 0.001, .most = 1e6},
    {"input", "FILE", option_string, offsetof(Settings, input_path),
     .help = "steer by the timed commands in FILE, or by keys if it is a terminal", .letter = 'i',
     .flags = OPTION_READS_FILE},
    {0},
};

static bool write_track(Job *job, Travel *travel) {
    Output *output = destination_begin(&job->destination, &travel->footing->world.image->header);
    return output && travel_run(travel, output) && destination_end(&job->destination);
}

static bool find_way(Footing *footing, const Regions *regions, const Ends *ends, Ints *path,
                     Text *fault) {
    if (!search_way(footing, &ends->starts, &ends->goals, NODE_TIGHT | NODE_OUTSIDE, path))
        return false;
    if (path->count)
        return true;
    /* Where the outer wall has a gap, or there is no maze, all is outside and none is barred. */
    if (!search_way(footing, &ends->starts, &ends->goals, NODE_TIGHT, path))
        return false;
    if (footing->world.frame.pitch > 0 && goes_round(footing, path))
        path->count = 0;
    return path->count || explain_no_way(footing, regions, &ends->starts, &ends->goals, fault);
}

static bool travel_by_route(Job *job, const Ints *path, Travel *travel) {
    const Footing *footing = travel->footing;
    if (path->count * footing->spacing / settings.manner.speed > MAX_TRACK_SECONDS)
        return fail("the track is past the limit of 24 hours; raise --speed");
    bool ok = keyframes_from_path(footing, path, &travel->route) && write_track(job, travel);
    free(travel->route.places.items);
    return ok;
}

static bool travel_by_script(Job *job, Travel *travel) {
    script.next = 0;
    travel->pilot = obey_script;
    travel->pilot_context = &script;
    return write_track(job, travel);
}

static bool travel_by_keys(Job *job, const Ends *ends, Travel travel) {
    Keyboard keyboard = {terminal, &ends->goals};
    travel.pilot = obey_keys;
    travel.pilot_context = &keyboard;
    travel.is_live = true;
    bool ok = keyboard_open(&keyboard) && write_track(job, &travel);
    keyboard_close();
    if (ok && keyboard.arrived)
        tell("you found the way out in %.0f seconds", travel.time);
    return ok;
}

static bool has_ends(const Ends *ends) {
    return (ends->starts.count || fail("the heightmap has no S mark; give --from X,Y")) &&
           (ends->goals.count || settings.input_path ||
            fail("the heightmap has no E mark; give --to X,Y"));
}

static bool walk(Job *job, Footing *footing, const Regions *regions, const Ends *ends,
                 Text *fault) {
    int start = ends->starts.items[0];
    Travel travel = {footing, &settings.manner};
    Avatar *avatar = &travel.avatar;
    avatar->place = node_place(footing, start);
    avatar->height = ground_height(footing, avatar->place);
    Mark here = {.at = vec2_scale(avatar->place, 1 / footing->world.frame.step)};
    avatar->heading = world_heading(&footing->world, &here);
    if (!settings.input_path) {
        Ints path = {0};
        bool ok = find_way(footing, regions, ends, &path, fault) &&
                  (!path.count || travel_by_route(job, &path, &travel));
        free(path.items);
        return ok;
    }
    if (footing->flags[start] & NODE_TIGHT) {
        Point pixel = node_pixel(footing, start);
        text_printf(fault, "the avatar does not fit at %d,%d", pixel.x, pixel.y);
        return true;
    }
    return terminal >= 0 ? travel_by_keys(job, ends, travel) : travel_by_script(job, &travel);
}

static bool walk_plane(Job *job, const Plane *plane) {
    Footing footing;
    Regions regions = {0};
    Ends ends = {0};
    Text fault = {0};
    bool ok = footing_survey(&footing, plane, &settings.terms) &&
              find_regions(&footing, &settings.terms, &regions) &&
              choose_ends(&regions, settings.terms.to.x == NO_PLACE, &ends) && has_ends(&ends) &&
              walk(job, &footing, &regions, &ends, &fault) && text_ok(&fault);
    if (ok && fault.count) {
        job_tell(job, "%s", fault.items);
        job->answer_is_no = true;
    }
    text_free(&fault);
    ends_free(&ends);
    regions_free(&regions);
    footing_free(&footing);
    return ok;
}

static bool walk_image(Job *job, Image *image) {
    if (!image_has_area(image))
        return false;
    bool was_flipped = header_get(&image->header, "flipped") != NULL;
    image_unflip(image);
    image_take_spans(image);
    Plane plane = {*image, was_flipped};
    bool ok = settings.check ? gather_plane(job, &settings.terms, &plane) : walk_plane(job, &plane);
    *image = plane.image;
    return ok;
}

static bool run(Job *job) {
    if (!settings.input_path)
        return gather_finish(job, &settings.terms, job_each_image(job, walk_image));
    if (!options_exclusive(&job->arguments, "check", "input") ||
        !job_spares_standard_input(job, "--input", settings.input_path))
        return false;
    Input input;
    bool ok = input_open(&input, settings.input_path);
    if (ok && isatty(input.descriptor))
        terminal = input.descriptor;
    ok = ok && (terminal >= 0 || script_read(&input, &script)) && job_each_image(job, walk_image);
    input_close(&input);
    free(script.commands.items);
    return ok;
}

int main(int argc, char **argv) {
    static const Format formats[] = {{"csv", ".csv", false, true}, {0}};
    static const OptionGroup groups[] = {
        {"Avatar", avatar_options, &settings},
        {"Track", track_options, &settings},
        {"Size, as given to mazemesh", dimension_options, &settings.terms.dimensions},
        {0},
    };
    static const Tool tool = {
        .name = "mazewalk",
        .summary = "Walk through a terrain and write the camera's track, or check that one can.",
        .example = "mazegen | mazeraster | mazeblur | mazewalk --check",
        .groups = groups,
        .formats = formats,
        .area_bits = 27,
        .run = run,
    };
    return tool_main(&tool, argc, argv);
}
