# SPDX-License-Identifier: GPL-3.0-or-later
---
- name: Look for runs with the label
  mitibench_shell:
    cmd: mitibench-cli list --json "--label=$MITIBENCH_LABEL" --this-boot
  register: mitibench_saved
  changed_when: false
  check_mode: false

# Not async: each poll would log in during a sample.
- name: Measure, or finish a run that was interrupted, unless this boot has been measured
  mitibench_shell:
    cmd: >-
      exec mitibench-cli run
      {% if mitibench_here | length > 0 %}
      --resume {{ mitibench_here[-1].id | quote }}
      {% else %}
      "--label=$MITIBENCH_LABEL" {{ (mitibench_arguments + mitibench_own) | map('string') | map('quote') | join(' ') }}
      {% endif %}
  vars:
    mitibench_here: "{{ mitibench_saved.stdout | from_json }}"
    mitibench_own: "{{ mitibench_chosen | map(attribute='arguments') | flatten }}"
  when: mitibench_here | selectattr('complete') | list | length == 0
  timeout: "{{ mitibench_timeout }}"
  register: mitibench_run
  changed_when: true
  # It fails after its runs are fetched, so that one failed test does not hide the others.
  failed_when: false
