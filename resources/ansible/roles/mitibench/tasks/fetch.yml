# SPDX-License-Identifier: GPL-3.0-or-later
---
- name: Fetch the runs with the label, if there are any
  mitibench_shell:
    cmd: mitibench-cli export -- "$MITIBENCH_LABEL"
    save: "{{ mitibench_runs }}/{{ mitibench_name | regex_replace('[^\\w.-]', '_') }}-{{ (mitibench_name | hash('sha1'))[:8] }}.json"
  vars:
    mitibench_name: "{{ inventory_hostname }}-{{ mitibench_label }}"
  register: mitibench_export
  # A failed export is reported below, with the run that explains it.
  failed_when: mitibench_export.rc is not defined

- name: Report a run or an export that failed
  ansible.builtin.fail:
    msg: "{{ (mitibench_run.stderr_lines | default([]) + mitibench_export.stderr_lines)[-5:] | join(' ') }}"
  when:
    - not ansible_check_mode
    - mitibench_run.rc | default(0) != 0 or mitibench_export.rc != 0

# The run is not taken again, so without this a second play would succeed.
- name: Report a test that failed in an earlier play of this boot
  ansible.builtin.fail:
    msg: "{{ mitibench_failures | map(attribute='message') | unique | join(' ') }}"
  vars:
    mitibench_failures: >-
      {{ mitibench_saved.stdout | from_json | map(attribute='results') | flatten | map(attribute='failure')
      | reject('none') | rejectattr('skipped', 'defined') | list }}
  when: mitibench_failures | length > 0
