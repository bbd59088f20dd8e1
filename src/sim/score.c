#include "sim/game.h"

enum { POINTS_PER_WAVE = 250 };

static const int kill_points[THING_KIND_COUNT] = {
    [THING_GUNNER] = 100, [THING_HOUND] = 100, [THING_ROVER] = 250,
    [THING_DRONE] = 200,  [THING_ARM] = 250,   [THING_FOREMAN] = 2000};

static void pay(Game *game, int points, Merit merit) {
    game->score.points = min_int(game->score.points + points, SCORE_MOST_POINTS);
    game_report(game, (Event){EVENT_SCORE, ID_PLAYER, THING_PLAYER, game->player.position,
                              .amount = points, .detail = (int)merit});
}

void score_add_hit(Game *game, const Actor *victim, Merit merit) {
    Score *score = &game->score;
    if (!game->level->is_arena || game->outcome != OUTCOME_PLAYING || victim->health > 0) return;
    if (merit == MERIT_KILL) {
        score->chain =
            score_chain_left(score) > 0 ? min_int(score->chain + 1, SCORE_LONGEST_CHAIN) : 1;
        score->ticks_since_kill = 0;
    }
    pay(game, kill_points[victim->kind] * score->chain, merit);
}

void score_add_wave(Game *game, int wave) { pay(game, POINTS_PER_WAVE * wave, MERIT_WAVE); }
