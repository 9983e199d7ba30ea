#pragma once

#include "engine/review/assessment.h"

#include <QJsonObject>

namespace arifos::test {

/// A small review, and what every front end has to make of it.
struct SmallReview {
    QString name;
    QString language;
    QByteArray code;
    /// As lines of a case file.
    QList<QByteArray> cases;
    /// As outline() gives it.
    QString expected;
    /// What `test` makes of it, where that takes the search or a run which `test` does not make.
    QString ofTest = {};

    /// As a model would answer.
    [[nodiscard]] QByteArray reply() const { return "```" + language.toUtf8() + '\n' + code + "```\n"; }
};

const QList<SmallReview>& smallReviews();

/// "amber effect-not-reached:3 not-covered:3": the colour, then each reason with its line.
QString outline(const QJsonValue& assessment);

} // namespace arifos::test
