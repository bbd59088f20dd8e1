#include "ui/frame_meter.h"

#include "ui/theme.h"

#include <stdio.h>

#define MEAN_SECONDS 0.4f
#define MARK_SECONDS (1.0f / 60) /* the line across the graph, which is twice as tall */
#define BAR_WIDTH 2.0f
#define GRAPH_HEIGHT 40.0f
#define GRAPH_RISE 178.0f /* of its top from the foot of the frame, to clear the gauges */
#define LINE_HEIGHT 20.0f
#define PADDING 8.0f
#define MILLISECONDS 1000.0

void frame_meter_add(FrameMeter *meter, FrameSample sample) {
    meter->samples[meter->next] = sample;
    meter->next = (meter->next + 1) % FRAME_METER_SAMPLES;
    meter->sum = (FrameSample){meter->sum.whole + sample.whole, meter->sum.work + sample.work};
    float count = (float)++meter->summed;
    if (meter->sum.whole < MEAN_SECONDS) return;
    meter->shown = (FrameSample){meter->sum.whole / count, meter->sum.work / count};
    meter->sum = (FrameSample){0};
    meter->summed = 0;
}

static void draw_bar(const Canvas *canvas, Box column, float seconds, Ink ink) {
    float height = column.height * min_float(seconds / (2 * MARK_SECONDS), 1);
    canvas_fill(canvas, (Box){column.x, column.y + column.height - height, column.width, height},
                ink);
}

static void draw_graph(const FrameMeter *meter, const Canvas *canvas, Box box) {
    for (int index = 0; index < FRAME_METER_SAMPLES; index++) {
        FrameSample sample = meter->samples[(meter->next + index) % FRAME_METER_SAMPLES];
        Box column = {box.x + (float)index * BAR_WIDTH, box.y, BAR_WIDTH, box.height};
        draw_bar(canvas, column, sample.whole, INK_TRACK);
        draw_bar(canvas, column, sample.work, sample.work > MARK_SECONDS ? INK_DANGER : INK_CYAN);
    }
    canvas_fill(canvas, (Box){box.x, box_center(box).y, box.width, 1 / canvas->scale}, INK_QUIET);
}

static void draw_figures(FrameSample shown, const Canvas *canvas, const Font *font, Box graph) {
    char text[sizeof "work 100000.0 ms"];
    float upper = graph.y - LINE_HEIGHT / 2 - 2,
          lower = graph.y + graph.height + LINE_HEIGHT / 2 + 2;
    snprintf(text, sizeof text, "%.1f ms", shown.whole * MILLISECONDS);
    font_draw(font, canvas, vec2(graph.x, upper), text, theme_body(INK_TEXT, ALIGN_LEFT));
    snprintf(text, sizeof text, "%.0f fps", 1.0 / shown.whole);
    font_draw(font, canvas, vec2(graph.x + graph.width, upper), text,
              theme_body(INK_TEXT, ALIGN_RIGHT));
    snprintf(text, sizeof text, "work %.1f ms", shown.work * MILLISECONDS);
    font_draw(font, canvas, vec2(graph.x, lower), text, theme_body(INK_CYAN, ALIGN_LEFT));
}

void frame_meter_draw(const FrameMeter *meter, const Canvas *canvas, const Font *font) {
    const float width = FRAME_METER_SAMPLES * BAR_WIDTH;
    Box graph = {canvas->width - THEME_MARGIN - PADDING - width, canvas->height - GRAPH_RISE, width,
                 GRAPH_HEIGHT};
    Box panel = {graph.x, graph.y - LINE_HEIGHT, width, GRAPH_HEIGHT + 2 * LINE_HEIGHT};
    canvas_fill(canvas, box_inset(panel, -PADDING), INK_PANEL);
    draw_graph(meter, canvas, graph);
    if (meter->shown.whole > 0) draw_figures(meter->shown, canvas, font, graph);
}
