// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "bootrequest.h"
#include "engine/storage/runfields.h"

namespace mitibench {

void fields(auto &field, Boot &boot)
{
    field("kernel", boot.kernel);
    field("parameters", boot.parameters);
}

void fields(auto &field, BootRequest &request)
{
    field("way", request.way);
    field("dataFolder", request.dataFolder);
    field("boots", request.boots);
}

void fields(auto &field, BootSetup &setup)
{
    field("kernels", setup.kernels);
    field("loader", setup.loader);
    field("obstacles", setup.obstacles);
    field("encryptedDisk", setup.hasEncryptedDisk);
    field.ifSet("unprotectedBoot", setup.unprotectedBoot);
    field.ifSet("fixedCommandLine", setup.fixedCommandLine);
    field.ifSet("kernelsOutsideMenu", setup.kernelsOutsideMenu);
}

}
