# SPDX-License-Identifier: GPL-3.0-or-later
---
galaxy_info:
  namespace: mitibench
  role_name: mitibench
  author: Mitibench
  description: Installs mitibench-cli, measures once in each boot under a label, and fetches the runs.
  license: GPL-3.0-or-later
  min_ansible_version: "2.14"
  platforms:
    - name: Debian
      versions: [all]
dependencies: []
