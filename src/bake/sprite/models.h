/* Every model, by the file that builds it. */
#pragma once

#include "bake/sprite/model.h"

/* gunner_model.c */
ModelBuilder model_gunner_head, model_gunner_torso, model_gunner_waist, model_gunner_pelvis,
    model_gunner_thigh, model_gunner_shin, model_gunner_foot, model_gunner_dead_head,
    model_gunner_dead_torso;

/* pistol_model.c */
ModelBuilder model_pistol;

/* pickup_models.c */
ModelBuilder model_health, model_key;

/* store_models.c */
ModelBuilder model_barrel, model_drum, model_crate, model_bottles, model_cone, model_bollard;

/* plant_models.c */
ModelBuilder model_terminal, model_generator, model_valve, model_scrap, model_lamp, model_pole,
    model_mast_foot;
