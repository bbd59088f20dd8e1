/* The list of what is wrong with the map, each with its mend. */
#include "editor/parts.h"
#include "ui/shapes.h"

#include <stdio.h>

#define BADGE_RADIUS 8.0f
#define SLOW_SECONDS 0.5 /* a quicker check is not announced, or the heading would flicker */

void finding_draw_badge(const Editor *editor, const Canvas *canvas, int index, Circle circle) {
    char number[16];
    TextStyle style = {.size = circle.radius,
                       .ink = INK_NIGHT,
                       .align = ALIGN_CENTER,
                       .weight = 0.4f,
                       .limit = 1.6f * circle.radius};
    snprintf(number, sizeof number, "%d", index + 1);
    shape_disc(canvas, circle, finding_ink(&editor->review.findings.findings[index]));
    font_draw(editor->widgets.font, canvas, circle.center, number, style);
}

static void run_heading(Editor *editor, Box *rest) {
    const Diagnostics *findings = &editor->review.findings;
    int errors = findings->errors, warnings = findings->warnings;
    char text[80];
    int length = errors ? snprintf(text, sizeof text, "%d ERROR%s", errors, errors > 1 ? "S" : "")
                        : snprintf(text, sizeof text, "NO ERRORS");
    if (warnings)
        snprintf(text + length, sizeof text - (size_t)length, ", %d WARNING%s", warnings,
                 warnings > 1 ? "S" : "");
    Ink ink = warnings ? INK_HAZARD : INK_GREEN;
    if (errors) ink = INK_DANGER;
    if (chore_is_running(&editor->review.checking) &&
        editor->seconds - editor->changed_at > SLOW_SECONDS)
        widget_heading(&editor->widgets, rest, "CHECKING...", INK_QUIET);
    else
        widget_heading(&editor->widgets, rest, text, ink);
}

static const char *verdict(const Editor *editor) {
    const Level *level = editor_level(editor);
    if (!level || !editor->review.report.winnable) return "";
    if (level->is_arena) return "An arena: every spawn can be reached.";
    if (level->has_exit) return "The exit can be reached.";
    for (int index = 0; index < level->thing_count; index++)
        if (thing_types[level->things[index].kind].role == ROLE_MACHINE)
            return "There is no exit, so destroying every machine wins. The exit is on page 3.";
    return "With no exit and no machines, this is just a walk. The exit is on page 3.";
}

/* Only an error that stops the map being read may be out of every tool's reach. */
static void offer_comment(Editor *editor, Box *rest, const Finding *finding) {
    if (document_is_readable(editor->document) || finding->severity != SEVERITY_ERROR ||
        finding->place.line == 0 || finding->is_located || rest->height < WIDGET_HEIGHT)
        return;
    PushButton button = {"Turn this line into a comment", "The line stays in the file, after //",
                         .disabled = chore_is_behind(&editor->review.checking, editor->document) ||
                                     chore_is_running(&editor->review.checking)};
    Box row = box_cut_top(rest, WIDGET_HEIGHT);
    row.width = widget_button_width(&editor->widgets, button);
    if (widget_button(&editor->widgets, row, button))
        editor_edited(editor, document_comment_out(editor->document, finding->place.line));
}

static void run_finding(Editor *editor, Box *rest, int index) {
    Widgets *widgets = &editor->widgets;
    const Finding *finding = &editor->review.findings.findings[index];
    Box text = *rest, margin = box_cut_left(&text, 2 * BADGE_RADIUS + WIDGET_GAP);
    char message[TYPING_BYTES];
    snprintf(message, sizeof message, "Line %d: %s", finding->place.line, finding->message);
    finding_draw_badge(
        editor, &widgets->canvas, index,
        (Circle){{margin.x + BADGE_RADIUS, margin.y + BADGE_RADIUS - 1}, BADGE_RADIUS});
    widget_paragraph(widgets, &text, finding->place.line > 0 ? message : finding->message,
                     widget_style(INK_TEXT, ALIGN_LEFT));
    if (finding->mend)
        widget_paragraph(widgets, &text, finding->mend, widget_style(INK_QUIET, ALIGN_LEFT));
    offer_comment(editor, &text, finding);
    Box whole = box_cut_top(rest, text.y - rest->y);
    if (finding->is_located && editor_level(editor) &&
        widget_hover(widgets, whole, "Finding", "Click to see it on the top view") &&
        widgets->gesture.pressed == MOUSE_LEFT)
        views_look_at(editor, vec2(finding->x, finding->y));
}

/* For a map that has never been saved, in the room that findings leave. */
static void draw_first_steps(const Widgets *widgets, Box rest) {
    static const char *const steps[][2] = {{"1", "Drag on the top view to build walls"},
                                           {"2", "Dig rooms, past the edge too"},
                                           {"6", "Add machines, lamps and pickups"},
                                           {"F5", "Play it, and Esc to come back"}};
    if (rest.height < (COUNT_OF(steps) + 2) * WIDGET_HEIGHT) return;
    box_cut_top(&rest, WIDGET_PADDING);
    widget_heading(widgets, &rest, "FIRST STEPS", INK_QUIET);
    for (int index = 0; index < COUNT_OF(steps); index++) {
        Box row = box_cut_top(&rest, WIDGET_HEIGHT - WIDGET_GAP);
        widget_key_hint(widgets, &row, steps[index][0], steps[index][1]);
    }
}

void findings_run(Editor *editor, Box box) {
    Widgets *widgets = &editor->widgets;
    int count = editor->review.findings.count;
    run_heading(editor, &box);
    if (count == 0)
        widget_paragraph(widgets, &box, verdict(editor), widget_style(INK_QUIET, ALIGN_LEFT));
    Box list = box;
    int index = editor->first_finding = clamp_int(editor->first_finding, 0, max_int(count - 1, 0));
    for (; index < count && box.height >= WIDGET_LINE; index++) run_finding(editor, &box, index);
    /* The last one may have been cut short, so it does not count as shown. */
    int shown = index - editor->first_finding - (box.height < WIDGET_LINE);
    widget_scroll(widgets, list, max_int(shown, 1), count, &editor->first_finding);
    if (!editor->filing.has_file) draw_first_steps(widgets, box);
}
