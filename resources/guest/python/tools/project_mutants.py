"""Tries the mutants of a change with the project's tests."""

from mutating import Mutating
from project_tests import ProjectTesting


class ProjectMutating(Mutating, ProjectTesting):
    # Real runs confirm each survivor, so a test that does not do the same twice can be left to them.
    needs_all_steady = False
