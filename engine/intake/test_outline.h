#pragma once

#include "engine/model/program.h"

#include <QSet>

// A program's tests as its text has them, so that they can be held against another program's.

namespace arifos {

struct WrittenTest {
    /// "test_sum", "TestCart.test_total", or that of the function whose docstring has examples.
    QString name;
    /// The lines of its head, and of the statement that it is, counted from 1.
    Place place;
    int firstLine = 0;
    int lastLine = 0;
    bool isExamples = false;
    /// What it does, line by line, without its name, its layout or its comments.
    QSet<QString> steps = {};
    /// How many of those let it pass without its checks.
    qsizetype waysOut = 0;

    /// Whether it does all that `other` does, and has no more ways out.
    [[nodiscard]] bool covers(const WrittenTest& other) const;
    /// The same for tests that do the same.
    [[nodiscard]] QString digest() const;
};

QList<WrittenTest> outlineTests(const Program& program);

} // namespace arifos
