#pragma once

#include "engine/history/history.h"

#include <QWidget>

class QComboBox;
class QDateEdit;
class QLineEdit;

namespace arifos {

/// What to look for in the history.
class HistoryFilters : public QWidget {
    Q_OBJECT

public:
    HistoryFilters();

    [[nodiscard]] HistoryQuery query() const;
    [[nodiscard]] bool areSet() const;
    void offerSources(const QStringList& sources);

signals:
    void changed();

private:
    void choosePeriod();

    QLineEdit* m_text;
    QComboBox* m_verdict;
    QComboBox* m_source;
    QComboBox* m_period;
    QDateEdit* m_first;
    QDateEdit* m_last;
};

} // namespace arifos
