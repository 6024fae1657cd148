#include "formats/glb_nodes.h"

#include <ctype.h>

static void add_placement(Vec3 at, Rotation rotation, Text *json) {
    text_printf(json, "\"translation\":[%.7g,%.7g,%.7g],\"rotation\":[%.7g,%.7g,%.7g,%.7g]", at.x,
                at.y, at.z, rotation.axis.x + 0.0, rotation.axis.y + 0.0, rotation.axis.z + 0.0,
                rotation.w + 0.0);
}

/* Ladders and portals are numbered; anything else only from its second appearance. */
static void add_name(char tile, int *seen, Text *json) {
    bool is_ladder = leads_up(tile) || leads_down(tile);
    int times = ++seen[is_ladder ? TILE_UP : tile & 127];
    text_printf(json, "\"name\":\"%s", mark_kind(tile));
    if (!is_link(tile) && !is_end(tile))
        text_printf(json, "_%c", tolower((unsigned char)tile));
    if (is_link(tile) || times > 1)
        text_printf(json, "_%d", times);
    text_add(json, "\",");
}

static void describe_part(const Part *part, int index, int node, int *seen, Text *json) {
    text_printf(json, "%s{\"mesh\":%d,\"name\":\"", node ? "," : "", index);
    part_add_name(part, json);
    text_add(json, "\"");
    for (int i = 1; i <= part->anchors.count; i++)
        text_printf(json, "%s%d%s", i == 1 ? ",\"children\":[" : ",", node + i,
                    i == part->anchors.count ? "]" : "");
    text_add(json, "}");
    for (int i = 0; i < part->anchors.count; i++) {
        const Anchor *anchor = &part->anchors.items[i];
        text_add(json, ",{");
        add_name(anchor->tile, seen, json);
        add_placement(anchor->at, rotation_towards(anchor->heading, 0), json);
        text_add(json, ",\"extras\":{\"tile\":");
        text_add_json(json, (char[]){anchor->tile, '\0'});
        text_add(json, "}}");
    }
}

void describe_nodes(const Mesh *mesh, const Pose *camera, Text *json) {
    const Part *parts = mesh->parts.items;
    int seen[128] = {0};
    text_add(json, "\"nodes\":[");
    if (camera) {
        text_add(json, "{\"name\":\"camera\",\"camera\":0,");
        add_placement(camera->eye, camera->rotation, json);
        text_add(json, "}");
    }
    for (int i = 0, node = camera != NULL; i < mesh->parts.count;
         node += 1 + parts[i++].anchors.count)
        describe_part(&parts[i], i, node, seen, json);
    text_printf(json, "],\"scene\":0,\"scenes\":[{\"nodes\":[%s", camera ? "0" : "");
    for (int i = 0, node = camera != NULL; i < mesh->parts.count;
         node += 1 + parts[i++].anchors.count)
        text_printf(json, "%s%d", node ? "," : "", node);
    text_add(json, "]}],");
}
