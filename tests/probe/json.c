/* probe json <JSON-OR-GLB checks the syntax, and prints "path value" for each value. Strings lose
 * their quotes and keep their escapes. Several documents may follow each other. */
#include "probe.h"

#include <ctype.h>

enum { MAX_PATH = 256, MAX_DEPTH = 16, DIGITS = 12 };

typedef struct {
    char closer;
    int members;   /* so far */
    size_t length; /* of its own path */
} Container;

typedef struct {
    const char *at;
    char path[MAX_PATH];
    Container open[MAX_DEPTH];
    int depth;
    char *out; /* NULL to measure only */
    size_t size;
} Parser;

static char next(Parser *parser) {
    parser->at += strspn(parser->at, " \t\r\n");
    return *parser->at;
}

static void expect(Parser *parser, char wanted) {
    require(next(parser) == wanted, "the JSON's punctuation is wrong");
    parser->at++;
}

/* Returns the length of the text, which starts at `*text`. */
static size_t take_string(Parser *parser, const char **text) {
    expect(parser, '"');
    for (*text = parser->at; *parser->at != '"'; parser->at++) {
        require((unsigned char)*parser->at >= ' ', "a JSON string has a control character");
        if (*parser->at != '\\')
            continue;
        parser->at++;
        require(*parser->at && strchr("\"\\/bfnrtu", *parser->at),
                "a JSON string has a bad escape");
    }
    return (size_t)(parser->at++ - *text);
}

static size_t word_length(const char *text) {
    if (strncmp(text, "true", 4) == 0 || strncmp(text, "null", 4) == 0)
        return 4;
    if (strncmp(text, "false", 5) == 0)
        return 5;
    require(isdigit((unsigned char)text[*text == '-']), "the JSON lacks a value");
    char *end;
    (void)strtod(text, &end);
    return (size_t)(end - text);
}

static void put(Parser *parser, const char *text, size_t length, char after) {
    if (parser->out) {
        memcpy(parser->out + parser->size, text, length);
        parser->out[parser->size + length] = after;
    }
    parser->size += length + 1;
}

/* Opens a container, or takes the whole of anything else. */
static void begin_value(Parser *parser) {
    char first = next(parser);
    if (first == '{' || first == '[') {
        require(parser->depth < MAX_DEPTH, "the JSON is too deep");
        parser->open[parser->depth++] =
            (Container){first == '{' ? '}' : ']', 0, strlen(parser->path)};
        parser->at++;
        return;
    }
    const char *text = parser->at;
    size_t length = first == '"' ? take_string(parser, &text) : word_length(text);
    parser->at += first == '"' ? 0 : length;
    put(parser, parser->path, strlen(parser->path), ' ');
    put(parser, text, length, '\n');
}

static void name_member(Parser *parser, Container *container) {
    char index[DIGITS];
    const char *name = index;
    size_t length = (size_t)snprintf(index, sizeof index, "%d", container->members);
    if (container->members++)
        expect(parser, ',');
    if (container->closer == '}') {
        length = take_string(parser, &name);
        expect(parser, ':');
    }
    require(container->length + length + 2 <= MAX_PATH, "a JSON path is too long");
    char *end = parser->path + container->length;
    if (container->length)
        *end++ = '.';
    memcpy(end, name, length);
    end[length] = '\0';
}

static size_t parse(const char *text, char *out) {
    Parser parser = {.at = text, .out = out};
    while (next(&parser) || parser.depth) {
        if (!parser.depth) {
            *parser.path = '\0';
        } else if (*parser.at == parser.open[parser.depth - 1].closer) {
            parser.at++;
            parser.depth--;
            continue;
        } else {
            name_member(&parser, &parser.open[parser.depth - 1]);
        }
        begin_value(&parser);
    }
    return parser.size;
}

const char *flatten_json(const char *text) {
    char *lines = allocate(parse(text, NULL), 1);
    parse(text, lines);
    return lines;
}

void probe_json(char **arguments) {
    (void)arguments;
    Bytes file = read_file(NULL);
    fputs(*file.at == 'g' ? open_glb(file).json : flatten_json(file.at), stdout);
}
