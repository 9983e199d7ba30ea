#pragma once

#include "engine/running/session.h"

#include <QWidget>

namespace arifos {

class PlainLabel;
class RowView;

/// The program's own tests, a row for each.
class TestsPane : public QWidget {
    Q_OBJECT

public:
    explicit TestsPane(const ReviewSession& session);

signals:
    void placeChosen(const arifos::Place& place);

private:
    void refresh();

    const ReviewSession& m_session;
    RowView* m_list;
    PlainLabel* m_caption;
    SharedRecord m_shown;
    QList<TestResult> m_earlier;
    QList<TestResult> m_tests;
};

} // namespace arifos
