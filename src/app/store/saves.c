#include "app/store/saves.h"

#include "app/menu_input.h"
#include "app/session.h"
#include "platform/errand.h"
#include "ui/theme.h"

enum { MOST_SERIAL = 1 << 28 };

static RecordState read_slot(Session *session, int slot) {
    Saves *saves = &session->saves;
    if (!saves->slots) saves->slots = ARENA_NEW(&saves->arena, Slot, SLOT_COUNT);
    Record record = record_create(&slot_kind);
    RecordState state = store_read(session->store, slot_names[slot].file, &record);
    slot_describe(&saves->slots[slot], &record, state);
    record_free(&record);
    return saves->slots[slot].state;
}

static void survey_job(void *context) {
    SurveyJob *job = context;
    for (int slot = job->first; slot < SLOT_COUNT; slot++) {
        Record record = record_create(&slot_kind);
        RecordState state = store_peek(&job->store, slot_names[slot].file, &record);
        slot_describe(&job->slots[slot], &record, state);
        record_free(&record);
    }
}

/* A slot that is not sound is read again here, where any trouble with it can be told. */
static void finish_survey(Session *session) {
    Saves *saves = &session->saves;
    if (task_is_idle(&saves->survey_task)) return;
    task_finish(&saves->survey_task);
    for (int slot = saves->survey.first; slot < SLOT_COUNT; slot++) {
        saves->slots[slot] = saves->survey.slots[slot];
        if (saves->slots[slot].state != RECORD_SOUND) read_slot(session, slot);
    }
    session->drawn = false;
}

static void write_job(void *context) {
    SaveJob *job = context;
    slot_seal(&job->record);
    const char *file = slot_names[job->slot].file;
    if (job->makes_way && !store_move(&job->store, &slot_kind, file, slot_names[SLOT_EARLIER].file))
        return;
    job->is_written = store_write(&job->store, file, &job->record);
}

/* The player may have asked for this save, so a failure is told every time. */
static void finish_job(Session *session) {
    Saves *saves = &session->saves;
    SaveJob *job = &saves->job;
    finish_survey(session); /* so that whoever waits for the disk then knows every slot */
    if (task_is_idle(&saves->task)) return;
    task_finish(&saves->task);
    if (job->is_written && job->makes_way) {
        saves->slots[SLOT_EARLIER] = saves->slots[SLOT_AUTO];
        session_tell(session, INK_TEXT, "Your earlier autosave, at %s, is kept under Load.",
                     saves->slots[SLOT_EARLIER].level);
    }
    if (job->is_written) {
        slot_describe(&saves->slots[job->slot], &job->record, RECORD_SOUND);
        session->play.saved_tick = saves->slots[job->slot].ticks;
    }
    if (job->is_written && job->slot != SLOT_AUTO) {
        session_tell(session, INK_GREEN, "Saved");
        speaker_play(session->speaker, SOUND_SAVE);
    }
    for (const char *news; (news = store_next_news(&job->store));)
        if (job->is_written || job->slot != SLOT_AUTO || !saves->autosave_failed)
            session_tell(session, job->is_written ? INK_HAZARD : INK_DANGER, "%s", news);
    if (job->slot == SLOT_AUTO) saves->autosave_failed = !job->is_written;
    record_free(&job->record);
    store_close(&job->store);
    session->drawn = false;
}

void saves_stop(Session *session) {
    Saves *saves = &session->saves;
    task_finish(&saves->survey_task);
    task_finish(&saves->task);
    arena_free(&saves->job.record.arena);
    store_close(&saves->job.store);
    arena_free(&saves->arena);
    saves->slots = NULL;
}

void saves_start(Session *session) {
    Saves *saves = &session->saves;
    int next = 0;
    while (next < SLOT_COUNT && read_slot(session, next) != RECORD_SOUND) next++;
    if (next == SLOT_COUNT) return;
    saves->survey = (SurveyJob){.store.folder = session->store->folder,
                                .slots = ARENA_NEW(&saves->arena, Slot, SLOT_COUNT),
                                .first = next + 1};
    task_start(&saves->survey_task, errand_threads, survey_job, &saves->survey);
}

void saves_survey(Session *session) {
    finish_job(session);
    for (int slot = 0; slot < SLOT_COUNT; slot++) read_slot(session, slot);
    session->drawn = false;
}

static bool has_folder(const Session *session) { return session->store->folder; }

/* Only a person's game, and not once it is decided. */
static bool can_save(const Session *session) {
    return !session_is_at_title(session) && !session->play.script &&
           session->play.stage->game.outcome == OUTCOME_PLAYING;
}

/* Whether the autosave has a won level behind it, and this game does not follow on from there. */
static bool autosave_is_of_another_game(const Session *session) {
    const Slot *old = &session->saves.slots[SLOT_AUTO];
    return old->state == RECORD_SOUND && old->earlier_ticks > 0 &&
           (session->tour.ticks < old->earlier_ticks ||
            !slot_is_of_campaign(old, session->tour.campaign));
}

void saves_save(Session *session, int slot) {
    Saves *saves = &session->saves;
    if (!can_save(session) || !has_folder(session)) {
        session_tell(session, INK_HAZARD, "Not saved: there is no %s",
                     has_folder(session) ? "game under way" : "folder for saves");
        return;
    }
    finish_job(session);
    const Slot *newest = saves_newest(session);
    saves->job = (SaveJob){
        .store.folder = session->store->folder, .record = record_create(&slot_kind), .slot = slot};
    saves->job.makes_way = slot == SLOT_AUTO && autosave_is_of_another_game(session);
    slot_put(&saves->job.record, session, newest ? min_int(newest->serial + 1, MOST_SERIAL) : 1);
    task_start(&saves->task, errand_threads, write_job, &saves->job);
}

void saves_autosave(Session *session) {
    if (has_folder(session) && session->tour.campaign && can_save(session))
        saves_save(session, SLOT_AUTO);
}

void saves_load(Session *session, int slot) {
    finish_job(session);
    Record record = record_create(&slot_kind);
    RecordState state = store_read(session->store, slot_names[slot].file, &record);
    if (state == RECORD_MISSING)
        session_tell(session, INK_HAZARD, "Nothing to load: %s is empty", slot_names[slot].label);
    else if (state == RECORD_NEWER)
        session_tell(session, INK_HAZARD, "That save is from a newer Tangent");
    else if (state == RECORD_DAMAGED || !slot_resume(session, &record))
        session_tell(session, INK_DANGER, "That save is damaged (%s)", record.fault);
    record_free(&record);
}

const Slot *saves_newest(const Session *session) {
    const Slot *slots = session->saves.slots, *newest = NULL;
    for (int index = 0; slots && index < SLOT_COUNT; index++)
        if (slots[index].state == RECORD_SOUND && (!newest || slots[index].serial > newest->serial))
            newest = &slots[index];
    return newest;
}

bool saves_newest_is_here(const Session *session) {
    const Slot *newest = saves_newest(session);
    return newest && newest->map_key == slot_map_key(session->play.stage->level.text);
}

void saves_load_newest(Session *session) {
    finish_job(session);
    const Slot *newest = saves_newest(session);
    saves_load(session, newest ? (int)(newest - session->saves.slots) : SLOT_AUTO);
}

void saves_update(Session *session, const Input *input) {
    Saves *saves = &session->saves;
    if (task_is_done(&saves->survey_task)) finish_survey(session);
    if (task_is_done(&saves->task)) finish_job(session);
    if (session->question.yes || session->screen == SCREEN_BINDINGS) return;
    Input keys = session->screen == SCREEN_PLAYING ? *input : menu_input_remainder(*input);
    if (action_pressed(&session->settings, &keys, ACTION_QUICK_SAVE))
        saves_save(session, SLOT_QUICK);
    if (action_pressed(&session->settings, &keys, ACTION_QUICK_LOAD))
        saves_load(session, SLOT_QUICK);
}
