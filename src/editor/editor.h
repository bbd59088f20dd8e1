/* The level editor, with no window: it is handed gestures, time and pixels.
 *
 *     +-- bars -------------------------------------+     The document holds the map's text, and
 *     | palette | top view           | preview (3D) |     every tool is an edit to that. All else
 *     |         |                    | inspector    |     follows from it: the top view at once,
 *     |         |                    | findings     |     the light and the checker as soon as
 *     +-- bars -------------------------------------+     they can.
 *
 * docs/editor.md is its manual. */
#pragma once

#include "base/file_stamp.h"
#include "editor/document.h"
#include "editor/handling.h"
#include "editor/preview.h"
#include "editor/review.h"
#include "editor/stroke.h"
#include "editor/widgets.h"
#include "ui/plan.h"

typedef struct {
    const Font *font;         /* borrowed */
    const char *stock_assets; /* likewise */
    ImageLoader *load_image;
    DocumentWriter *write_file;
    Workers *workers;                      /* may be NULL */
    Errands errands;                       /* may be zeroed */
    const char *flying_keys, *rising_keys; /* as they are printed on this keyboard */
    bool is_named; /* the author chose the path, even if it has no file yet */
} EditorOptions;

typedef enum { DRAG_NONE, DRAG_STROKE, DRAG_PIECE, DRAG_PAN, DRAG_CAMERA, DRAG_LOOK } Drag;

typedef enum {
    DIALOG_NONE,
    DIALOG_NAME,
    DIALOG_REPLACE,
    DIALOG_CONFLICT,
    DIALOG_QUIT,
    DIALOG_RECOVERY,
    DIALOG_HELP
} Dialog;

/* What only the host can do. It sets this back to nothing when it has. */
typedef enum { WISH_NOTHING, WISH_PLAY_HERE, WISH_PLAY_FROM_START, WISH_QUIT } Wish;

typedef struct {
    bool has_file;        /* it was loaded or has been saved, so its name is settled */
    bool changed_outside; /* and that change has not been taken in */
    bool quit_after_saving;
    char name[TYPING_BYTES]; /* the latest that was offered or typed */
    double next_look;        /* at the file */
} Filing;

typedef struct {
    const char *path;  /* of this editor's copy of the unsaved work; NULL while it has none */
    FileStamp stamp;   /* of that file, as it was written */
    int revision;      /* the latest that was copied, or tried */
    double due;        /* when the next is written; 0 if none is owed */
    const char *found; /* a copy that an earlier run left */
} Recovery;

typedef struct {
    char text[TYPING_BYTES];
    Ink ink;
    double until;
} Remark;

typedef struct {
    Box header, palette, top_view, preview, details, footer;
} Layout;

typedef struct Editor {
    Arena arena;
    EditorOptions options;
    Document *document;
    bool step_is_open; /* in the document, until the button comes up */
    Filing filing;
    Recovery recovery;

    /* These follow the document. */
    int revision;
    const char *home; /* from which the pictures in the toolbox are found */
    Vec2 size, start; /* of the level, at that revision */
    Thumbnails thumbnails;
    Preview preview;
    Review review;

    Toolbox toolbox;
    Stroke stroke;
    Handling handling;
    Drag drag;

    Widgets widgets;
    Layout layout;
    PlanView view;
    bool view_fits;     /* it shows the whole level, and will until it is panned or zoomed */
    bool views_swapped; /* the 3D view is the large one */
    bool shows_route;
    int first_tile_row, first_finding; /* how far those lists are scrolled */
    Vec2 last_pointer;
    Dialog dialog;
    Remark remark;

    double seconds, changed_at; /* since it opened */
    bool drawn;                 /* whether the last picture still holds */
    Wish wish;
} Editor;

/* Takes the document over. */
Editor *editor_open(Document *document, bool has_file, EditorOptions options);
void editor_close(Editor *editor);

/* `size` is the canvas's, in points. */
void editor_update(Editor *editor, Gesture gesture, Vec2 size, double seconds);
void editor_draw(Editor *editor, Image frame);

/* Whether it has work under way, and so wants updates even while the author does nothing. */
bool editor_is_busy(const Editor *editor);

/* Waits until the workers are free for the host to use. */
void editor_yield_workers(Editor *editor);

/* Whether keys should make text. */
static inline bool editor_wants_text(const Editor *editor) {
    return editor->dialog == DIALOG_NAME || widgets_are_typing(&editor->widgets);
}

bool editor_has_unsaved_work(const Editor *editor);

/* Writes any unsaved work to the recovery copy at once: beside the map, or failing that in the home
 * folder. Returns 0 or an errno value. */
int editor_keep_work(Editor *editor);

/* Wishes to quit, after asking about unsaved work. */
void editor_ask_to_quit(Editor *editor);

/* Shows a line over the top view for a few seconds. */
void editor_remark(Editor *editor, Ink ink, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
