// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/boot/bootrequest.h"

#include <sys/types.h>

/// The boots of an automatic experiment, one after the other. Each is requested once, and whatever was not planned
/// ends them all.
namespace mitibench::boot {

/// Stages each boot on trial, and then starts the service.
Status begin(const BootRequest &request, uid_t user);
/// The service's work in one boot: has the user's part done, and goes on to the next boot or back to the normal one.
Status carryOn();
/// Late in a shutdown, so that a power cut or a hang before then leads to the normal boot.
Status requestStagedBoot();
/// In any state. A boot with mitigations off is left after a countdown.
Status cancel();
/// The same without a reboot. It also calls off that countdown.
Status cancelAndStay();

}
