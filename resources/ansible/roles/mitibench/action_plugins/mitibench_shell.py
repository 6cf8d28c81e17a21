# SPDX-License-Identifier: GPL-3.0-or-later
"""Like the module `shell`, but it runs on the controller, so that a server needs no Python.

Ansible's modules refuse an old Python such as RHEL 8's, and `raw` knows neither `environment` nor files.

cmd     The command. Its PATH ends with ~/.local/bin.
unless  A command that succeeds if there is nothing to do. It runs in check mode too.
send    A file on the controller. `cmd` finds it at $SENT, and `unless` gets $SENT_SHA256.
save    A file on the controller that gets the output, for its owner alone. Only a new content counts as a change.
"""

import hashlib
import os
import secrets
import shlex
import tempfile
from pathlib import Path

from ansible.plugins.action import ActionBase


class ActionModule(ActionBase):
    _VALID_ARGS = frozenset(("cmd", "unless", "send", "save"))

    def run(self, tmp=None, task_vars=None):
        super().run(tmp, task_vars)
        args, variables = self._task.args, {}
        if "send" in args:
            source = self._loader.get_real_file(self._find_needle("files", args["send"]))
            variables["SENT_SHA256"] = hashlib.sha256(Path(source).read_bytes()).hexdigest()
        if "unless" in args and self.shell(args["unless"], variables)["rc"] == 0:
            return {"changed": False}
        if self._task.check_mode:
            return {"changed": True} if "unless" in args else {"skipped": True}

        # Ansible removes this folder when the task ends.
        if "send" in args:
            folder = self._make_tmp_path()
            variables["SENT"] = self._transfer_file(source, os.path.join(folder, "sent"))
            self._fixup_perms2((folder, variables["SENT"]), execute=False)
        result = self.shell(args["cmd"], variables)
        result.update(failed=result["rc"] != 0, changed="save" not in args)
        if result["failed"]:
            result["msg"] = f"The command exited with {result['rc']}."
        if "save" in args:
            output = result.pop("stdout") + "\n"
            if result["rc"] == 0:
                result["changed"] = save(Path(self._loader.path_dwim(args["save"])), output.encode())
        lines = {name + "_lines": result[name].splitlines() for name in ("stdout", "stderr") if name in result}
        return {**result, **lines}

    def shell(self, command, variables):
        # Marks set the two outputs apart from each other and from a login's greeting, since a terminal mixes them.
        # Nothing is sent before the command ends, so that no sample is disturbed.
        mark = secrets.token_hex(8)
        exports = "".join(f"{name}={shlex.quote(value)} " for name, value in variables.items())
        script = shlex.quote("PATH=$PATH:$HOME/.local/bin; " + command)
        reply = self._low_level_execute_command(
            f"all=$({{ out=$({self._compute_environment_string()} {exports}/bin/sh -c {script});"
            f' printf {mark}%s $? "$out"; }} 2>&1 </dev/null); printf %s{mark} "" "$all"'
        )
        parts = reply["stdout"].replace("\r\n", "\n").split(mark)
        if len(parts) != 5:
            return {"rc": reply["rc"] or 1, "stdout": "", "stderr": reply["stderr"] or "The command did not finish."}
        return {"rc": int(parts[2]), "stdout": parts[3], "stderr": parts[1].rstrip("\n")}


def save(path, content):
    if path.exists() and path.read_bytes() == content:
        return False
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, prefix=".", delete=False) as file:
        file.write(content)
    os.replace(file.name, path)
    return True
