# SPDX-License-Identifier: GPL-3.0-or-later
---
- name: Require a label
  ansible.builtin.assert:
    that: mitibench_label | default('') | string | trim | length > 0
    fail_msg: Give a label, as in -e mitibench_label=before.
    quiet: true

- name: Read the workloads on the controller
  ansible.builtin.set_fact:
    mitibench_chosen: >-
      {{ lookup('ansible.builtin.pipe', 'mitibench-cli workload list --json --keep-private') | from_json
      | selectattr('name', 'in', mitibench_workloads) | list if mitibench_workloads else [] }}
  no_log: true

- name: Require each of them to be saved
  ansible.builtin.assert:
    that: mitibench_missing | length == 0
    fail_msg: "No workload is saved on the controller as: {{ mitibench_missing | join(', ') }}"
    quiet: true
  vars:
    mitibench_missing: "{{ mitibench_workloads | difference(mitibench_chosen | map(attribute='name') | list) }}"

# No task may use a module that runs on the server: see action_plugins/mitibench_shell.py.
- name: Ask for the host name and the home
  mitibench_shell:
    cmd: uname -n && printf %s "$HOME"
  register: mitibench_host
  changed_when: false
  check_mode: false

- name: List the host names  # noqa: run-once[task]
  ansible.builtin.set_fact:
    mitibench_names: "{{ ansible_play_hosts | map('extract', hostvars, ['mitibench_host', 'stdout_lines', 0]) | list }}"
  run_once: true

- name: Require a host name of its own, by which a machine is compared with itself
  ansible.builtin.assert:
    # A list's count() finds nothing in ansible-core 2.19.
    that: mitibench_names | select('eq', mitibench_host.stdout_lines[0]) | list | length == 1
    fail_msg: "Another host of this play is called {{ mitibench_host.stdout_lines[0] }} too."
    quiet: true

- name: Install
  ansible.builtin.import_tasks: install.yml
  environment:
    PACKAGE: "{{ mitibench_host.stdout_lines[1] }}/.local/share/mitibench/{{ mitibench_package | basename }}"
  when: mitibench_package | length > 0

- name: Measure and fetch
  # The label and the arguments go through the environment and the quote filter, so that they stay text.
  environment:
    MITIBENCH_LABEL: "{{ mitibench_label }}"
  # Check mode has installed nothing that could be asked.
  when: not (ansible_check_mode and mitibench_copy is changed)
  block:
    - name: Measure
      ansible.builtin.import_tasks: measure.yml
    - name: Fetch
      ansible.builtin.import_tasks: fetch.yml
