#include "bake/audio/bake_audio.h"

#include "bake/audio/ambience.h"
#include "bake/audio/audio_file.h"
#include "bake/audio/effect.h"
#include "bake/audio/music.h"

#define MUSIC_QUALITY 0.35f
#define AMBIENCE_QUALITY 0.08f

static const Piece *const pieces[] = {&title_piece, &yard_piece, &foundry_piece, &core_piece};
static const Effect *const effect_lists[] = {
    combat_effects, player_effects, machine_effects, signal_effects,  weapon_effects, hound_effects,
    rover_effects,  drone_effects,  arm_effects,     foreman_effects, works_effects};

static void bake_piece(const Output *output, const Piece *piece, Arena *arena) {
    const char *name = arena_print(arena, "music/%s.ogg", piece->name);
    if (output_wants(output, name))
        audio_write_ogg(output, name, music_render(piece, arena), MUSIC_QUALITY);
}

static void bake_ambience(const Output *output, int index, Arena *arena) {
    const char *name = arena_print(arena, "ambience/%s.ogg", ambience_name(index));
    if (output_wants(output, name))
        audio_write_ogg(output, name, ambience_render(index, arena), AMBIENCE_QUALITY);
}

static void bake_loop(void *context, int index, int worker) {
    (void)worker;
    Arena arena = {0};
    if (index < COUNT_OF(pieces))
        bake_piece(context, pieces[index], &arena);
    else
        bake_ambience(context, index - COUNT_OF(pieces), &arena);
    arena_free(&arena);
}

static void bake_effect(const Output *output, const Effect *effect) {
    Arena arena = {0};
    for (int variant = 0; variant < stock_sounds[effect->sound].variants; variant++) {
        const char *name = stock_sound_file(effect->sound, variant, &arena);
        if (output_wants(output, name))
            audio_write_wav(output, name, effect_render(effect, variant, &arena),
                            effect->half_rate ? 2 : 1);
    }
    arena_free(&arena);
}

void bake_audio(const Output *output) {
    for (int list = 0; list < COUNT_OF(effect_lists); list++)
        for (const Effect *effect = effect_lists[list]; effect->sound != SOUND_NONE; effect++)
            bake_effect(output, effect);
    Output shared = *output;
    output_in_parallel(bake_loop, &shared, COUNT_OF(pieces) + AMBIENCE_COUNT);
}
