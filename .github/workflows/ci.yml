name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # Debian, whose three browsers .ci/run installs. Ubuntu has Chromium and Firefox only as snaps.
    container: node:24-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
        env:
          # Firefox will not run as root in a home folder that is someone else's.
          HOME: /root
