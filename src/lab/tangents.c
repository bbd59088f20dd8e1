#include "lab/lesson.h"
#include "math/tangent.h"

typedef struct {
    Vec2 shooter;
    float radius;
} Tangents;

#define FIELD(name) offsetof(Tangents, name)
#define YARD 0, 0, 10, 8

static const Knob knobs[] = {
    {"shooter", "Shooter", "Where the shot starts.", KNOB_POINT, FIELD(shooter), .step = 0.1f,
     .range = {YARD}, .ink = INK_DANGER},
    {"radius", "Radius", "The pillar's radius.", KNOB_SLIDER, FIELD(radius), .low = 0.2f, .high = 2,
     .step = 0.05f},
};

static void start(void *state, const RendererOptions *options) {
    (void)options;
    *(Tangents *)state = (Tangents){{1, 4}, 1};
}

static void step(void *state) { (void)state; }

static PlanView board(const void *state, Box area) {
    (void)state;
    return sketch_fit(area, (Box){YARD});
}

static void draw(void *state, Sheet *sheet) {
    const Tangents *scene = state;
    Sketch top = sketch_top(sheet, board(state, sheet->area));
    Circle pillar = {{5, 4}, scene->radius};
    Tangent tangent = tangent_from_point(scene->shooter, pillar, SIDE_LEFT);
    sketch_grid(&top, (Box){YARD}, 0);
    sketch_ball(&top, (Sphere){flat(pillar.center), pillar.radius}, INK_SOLID, INK_QUIET);
    if (tangent.exists) sketch_arrow(&top, flat(tangent.from), flat(tangent.to), 2, INK_HAZARD);
    sheet_title(sheet, sheet->area, "FROM ABOVE");
    sheet_number(sheet, "Length L", INK_HAZARD, "%.2f", (double)tangent.length);
    sheet_caption(sheet, "A tangent meets the radius at a right angle.");
}

const Lesson lesson_tangents = {"tangents",     "TANGENTS",      "How to shoot past a pillar.",
                                knobs,          COUNT_OF(knobs), sizeof(Tangents),
                                .start = start, .step = step,    .board = board,
                                .draw = draw};
