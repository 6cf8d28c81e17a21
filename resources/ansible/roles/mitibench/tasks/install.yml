# SPDX-License-Identifier: GPL-3.0-or-later
---
- name: Copy the package
  mitibench_shell:
    send: "{{ mitibench_package }}"
    unless: test "$(sha256sum <"$PACKAGE")" = "$SENT_SHA256  -"
    cmd: mkdir -p "${PACKAGE%/*}" && install -m 644 "$SENT" "$PACKAGE"
  register: mitibench_copy

- name: Install the Debian package
  become: true
  mitibench_shell:
    unless: >-
      test "$(dpkg-query -W -f '${db:Status-Status} ${Version}' "$(dpkg-deb -f "$PACKAGE" Package)")"
      = "installed $(dpkg-deb -f "$PACKAGE" Version)"
    cmd: DEBIAN_FRONTEND=noninteractive apt-get install -y --no-remove -o DPkg::Lock::Timeout=60 "$PACKAGE"
  when: mitibench_package is search('[.]deb$')

- name: Install the RPM
  become: true
  mitibench_shell:
    unless: name=$(rpm -qp "$PACKAGE") && rpm -q "$name"
    # It comes from the controller, and is as trusted as this play.
    cmd: >-
      if command -v zypper; then zypper --non-interactive install --allow-unsigned-rpm "$PACKAGE";
      else dnf install -y --setopt=localpkg_gpgcheck=0 "$PACKAGE"; fi
  when: mitibench_package is search('[.]rpm$')

- name: Unpack the archive
  mitibench_shell:
    # Owners and modes depend on who unpacked it. With --strip-components, tar would miss the top folder.
    unless: >-
      ! LC_ALL=C tar --diff -f "$PACKAGE" -C "${PACKAGE%/share/*}" --transform 's,^[^/]*,.,S' 2>&1
      | grep -qvE ': (Uid|Gid|Mode) differs$'
    cmd: tar -xf "$PACKAGE" -C "${PACKAGE%/share/*}" --strip-components=1 --no-overwrite-dir
  when: mitibench_package is not search('[.](deb|rpm)$')
