#include "app/reload/verdict.h"

#include "platform/errand.h"
#include "world/check.h"
#include "world/map_reader.h"

/* On the task's thread. A map that no longer reads has been saved again, which reload will tell. */
static void judge(void *context) {
    Verdict *verdict = context;
    Level level;
    verdict->winnable = true;
    if (!map_read_file(verdict->judged, &level, &verdict->findings)) return;
    CheckReport report = check_level(&level, &verdict->findings);
    verdict->winnable = report.winnable;
    check_report_free(&report);
    level_free(&level);
}

void verdict_ask(Verdict *verdict, const char *map) {
    verdict->asked = map;
    verdict->wanted = false;
}

/* What is an error to `tangent check` stops nobody from playing. */
static void copy_errors_as_warnings(const Diagnostics *findings, Diagnostics *reasons) {
    for (int index = 0; index < findings->count; index++) {
        const Finding *finding = &findings->findings[index];
        if (finding->severity != SEVERITY_ERROR) continue;
        diagnostics_report(reasons, SEVERITY_WARNING, finding->place, "%s", finding->message);
        if (finding->mend) diagnostics_mend(reasons, "%s", finding->mend);
    }
}

bool verdict_update(Verdict *verdict, Diagnostics *reasons) {
    bool unwinnable = false;
    if (task_is_done(&verdict->task)) {
        unwinnable = verdict->wanted && !verdict->winnable;
        if (unwinnable) copy_errors_as_warnings(&verdict->findings, reasons);
        verdict_stop(verdict);
    }
    if (verdict->asked && task_is_idle(&verdict->task)) {
        verdict->judged = verdict->asked;
        verdict->asked = NULL;
        verdict->wanted = true;
        task_start(&verdict->task, errand_threads, judge, verdict);
    }
    return unwinnable;
}

void verdict_stop(Verdict *verdict) {
    task_finish(&verdict->task);
    diagnostics_free(&verdict->findings);
}
