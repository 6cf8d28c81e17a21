// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "run.h"

namespace mitibench {

enum class Secrets { Masked, Kept };

/// With *** for each password, token or key that can be recognised: by the name of its variable or option, or by its
/// place in a URL. What the shell would expand there is no secret, and stays.
QString withoutSecrets(const QString &text);
UserCommand withoutSecrets(UserCommand command);
/// Such a command cannot be run: the shell would take the mask for all files.
bool hasMaskedSecret(const QString &text);
/// For what a command printed, where its secrets may stand without their names.
Notice withoutSecretsOf(const UserCommand &command, Notice failure);
/// An earlier release kept another tool's commands as they were. Masked, they also match those imported today.
void maskImportedNames(Run &run);
Run withSecrets(Secrets secrets, Run run);

}
