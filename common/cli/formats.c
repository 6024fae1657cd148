#include "cli/formats.h"

#include "base/error.h"

#include <string.h>
#include <strings.h>

bool has_extension(const char *path, const Format *format) {
    const char *extension = strrchr(path, '.');
    for (const char *at = format->extensions; extension && (at = strchr(at, '.')); at++)
        if (strcspn(at, " ") == strlen(extension) &&
            strncasecmp(at, extension, strlen(extension)) == 0)
            return true;
    return false;
}

bool check_extension(const char *path, const Format *format) {
    static const Format well_known = {
        .extensions = ".png .jpg .jpeg .gif .bmp .tif .tiff .webp .heic .avif .exr .hdr .tga .dds "
                      ".psd .pbm .pgm .ppm .pam .raw .r16 .r32 .svg .pdf .eps .ps .html "
                      ".obj .stl .glb .gltf .fbx .ply .dae .3ds .3mf .blend .usd .usda .usdc .usdz "
                      ".x3d .wrl .dxf .step .maze .tmj .tmx .csv .tsv .json .jsonl .xml .yaml .yml "
                      ".xls .xlsx .ods .npy .npz .mp4 .webm .mov .avi .mkv .gz .zip .xz .zst .tar"};
    if (has_extension(path, format) || !has_extension(path, &well_known))
        return true;
    return fail("'%s' names a format that this run does not write: it writes %s. Change the "
                "extension, or insist with --format; --help lists the formats",
                path, format->name);
}
