# SPDX-License-Identifier: GPL-3.0-or-later
---
- name: Make a folder for the package
  ansible.builtin.file:
    path: "{{ ansible_facts.env.HOME }}/.local/share/mitibench"
    state: directory
    mode: u+rwx

- name: Copy the package
  ansible.builtin.copy:
    src: "{{ mitibench_package }}"
    dest: "{{ ansible_facts.env.HOME }}/.local/share/mitibench/{{ mitibench_package | basename }}"
    mode: "0644"
  register: mitibench_copy

- name: Install the Debian package
  become: true
  ansible.builtin.apt:
    deb: "{{ mitibench_copy.dest }}"
  when: mitibench_package is search('[.]deb$')

- name: Install the RPM
  become: true
  ansible.builtin.package:
    name: "{{ mitibench_copy.dest }}"
    state: present
    # It comes from the controller, and is as trusted as this play.
    disable_gpg_check: true
  when: mitibench_package is search('[.]rpm$')

- name: Unpack the archive
  ansible.builtin.unarchive:
    src: "{{ mitibench_copy.dest }}"
    dest: "{{ ansible_facts.env.HOME }}/.local"
    remote_src: true
    extra_opts: [--strip-components=1, --no-overwrite-dir]
  when: mitibench_package is not search('[.](deb|rpm)$')
