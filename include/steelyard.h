// Steelyard for C, and for any language that can call C. Link to the shared library `steelyard`.
// steelyard/c/base.h has the conventions that every call follows.
#ifndef STEELYARD_H
#define STEELYARD_H

#include "steelyard/c/base.h"
#include "steelyard/c/carry.h"
#include "steelyard/c/cells.h"
#include "steelyard/c/choice.h"
#include "steelyard/c/clock.h"
#include "steelyard/c/events.h"
#include "steelyard/c/ids.h"
#include "steelyard/c/job.h"
#include "steelyard/c/loader.h"
#include "steelyard/c/minds.h"
#include "steelyard/c/paths.h"
#include "steelyard/c/production.h"
#include "steelyard/c/room.h"
#include "steelyard/c/scales.h"
#include "steelyard/c/session.h"
#include "steelyard/c/soak.h"
#include "steelyard/c/story.h"
#include "steelyard/c/telemetry.h"
#include "steelyard/c/tools.h"
#include "steelyard/c/world.h"

#endif
