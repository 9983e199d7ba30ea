#pragma once

#include "engine/intake/test_outline.h"

namespace arifos {

/// What the text of a change shows, before anything runs.
struct ChangeSurvey {
    struct Dependency {
        QString name;
        Place place;
    };
    /// A test that is still there, and checks less.
    struct Loosening {
        WrittenTest test;
        Phrase how;
    };

    /// Those of the changed files.
    QList<WrittenTest> oldTests = {};
    QList<WrittenTest> newTests = {};
    QList<Loosening> loosened = {};
    /// New ones, and those that now come from another place.
    QList<Dependency> dependencies = {};
    QStringList ofCi = {};
    /// Changed files that no run watches, and those of them that are neither prose nor told of otherwise.
    QStringList notExercised = {};
    QStringList doubtful = {};
};

ChangeSurvey surveyChange(const Program& program);

/// Whether any of its lines could fail it.
bool checksSomething(const WrittenTest& test);

} // namespace arifos
