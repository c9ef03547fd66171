#!/bin/sh
# Stands in for an agent, so that the guide needs no key: it hands in Lean that a model wrote earlier.
if grep -q 'amount <= self._captured:' instruction.md; then version=before; else version=after; fi
cp "$(dirname "$0")/$version.lean" solution.lean
