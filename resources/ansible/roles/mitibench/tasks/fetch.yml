# SPDX-License-Identifier: GPL-3.0-or-later
---
- name: Export the runs with the label, if there are any
  ansible.builtin.shell: |
    file=$(mktemp)
    if mitibench-cli export -o "$file" -- "$MITIBENCH_LABEL"; then echo "$file"; else rm "$file"; fi
  register: mitibench_export
  changed_when: false

- name: Fetch the runs
  when: mitibench_export.stdout | default('') | length > 0
  block:
    - name: Copy them to the controller
      ansible.builtin.fetch:
        src: "{{ mitibench_export.stdout }}"
        dest: "{{ mitibench_runs }}/{{ mitibench_name | regex_replace('[^\\w.-]', '_') }}-{{ (mitibench_name | hash('sha1'))[:8] }}.json"
        flat: true
      vars:
        mitibench_name: "{{ inventory_hostname }}-{{ mitibench_label }}"
  always:
    - name: Remove the export
      ansible.builtin.file:
        path: "{{ mitibench_export.stdout }}"
        state: absent
      changed_when: false

- name: Report a run or an export that failed
  ansible.builtin.fail:
    msg: "{{ (mitibench_run.stderr_lines | default([]) + mitibench_export.stderr_lines)[-5:] | join(' ') }}"
  when:
    - not ansible_check_mode
    - mitibench_run.rc | default(0) != 0 or mitibench_export.stdout | length == 0

# The run is not taken again, so without this a second play would succeed.
- name: Report a test that failed in an earlier play of this boot
  ansible.builtin.fail:
    msg: "{{ mitibench_failures | map(attribute='message') | unique | join(' ') }}"
  vars:
    mitibench_failures: >-
      {{ mitibench_saved.stdout | from_json | map(attribute='results') | flatten | map(attribute='failure')
      | reject('none') | rejectattr('skipped', 'defined') | list }}
  when: mitibench_failures | length > 0
