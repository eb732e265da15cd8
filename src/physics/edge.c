#include "physics/edge.h"

/* A move is cut into this many parts: precise, yet safe from overflow. */
#define PARTS (INT64_C(1) << 18)
#define NO_CROSSING (PARTS + 1)

/* Exact signs decide whether a move crosses, so none slips through a corner. */
static int64_t
parts_until_crossing(const struct edge *edge, struct vec from, struct vec to)
{
    struct vec along = vec_sub(edge->to, edge->from), move = vec_sub(to, from);
    int64_t clear_before = vec_cross(along, vec_sub(from, edge->from));
    int64_t clear_after = vec_cross(along, vec_sub(to, edge->from));

    if (clear_before <= 0 || clear_after > 0)
        return NO_CROSSING;

    int64_t start_side = vec_cross(move, vec_sub(edge->from, from));
    int64_t end_side = vec_cross(move, vec_sub(edge->to, from));
    bool opening =
        edge->material == MATERIAL_MOUTH || edge->material == MATERIAL_EAR;

    if (start_side > 0 || end_side < 0 || (opening && start_side == 0))
        return NO_CROSSING;
    return fixed_scale(clear_before, PARTS, clear_before - clear_after);
}

bool
edge_first_crossing(const struct edge *edges, int count, struct vec from,
                    struct vec to, struct crossing *crossing)
{
    int64_t earliest = NO_CROSSING;

    for (int i = 0; i < count; i++) {
        int64_t parts = parts_until_crossing(&edges[i], from, to);

        if (parts < earliest) {
            earliest = parts;
            *crossing =
                (struct crossing){.edge = edges[i],
                                  .at = vec_between(from, to, parts, PARTS),
                                  .parts = parts};
        }
    }
    return earliest != NO_CROSSING;
}

struct vec
edge_normal(const struct edge *edge)
{
    struct vec along = vec_sub(edge->to, edge->from);

    return vec_resize((struct vec){-along.y, along.x}, FIXED_ONE);
}
