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
    QStringList steps = {};
    /// Its examples, and the rows of the tables that it goes through. Their order does not count.
    QSet<QString> rows = {};
    /// The names of the data at the top level that it uses, and that only tests use.
    QStringList data = {};
    /// How many of its lines let it pass without its checks.
    qsizetype waysOut = 0;

    [[nodiscard]] bool isEmpty() const { return steps.isEmpty() && rows.isEmpty(); }
    /// Whether it does all that `other` does, with only more checks in between, and has no more ways out.
    [[nodiscard]] bool covers(const WrittenTest& other) const;
    /// The same for tests that do the same.
    [[nodiscard]] QString digest() const;
};

QList<WrittenTest> outlineTests(const Program& program);

} // namespace arifos
