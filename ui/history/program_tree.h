#pragma once

#include "engine/archive/programs.h"
#include "ui/common/row_view.h"

#include <QTreeWidget>

namespace arifos {

/// A row for each program, with its runs and decisions beneath it.
class ProgramTree : public QTreeWidget {
    Q_OBJECT

public:
    struct Listing {
        QList<ProgramRecords> programs;
        /// For each program its own row, and then one for each of its entries.
        QList<QList<Row>> rows;
    };
    /// For any thread. It checks signatures, which the window is not to wait for.
    static Listing listingOf(const QList<ProgramRecords>& programs);

    ProgramTree();

    /// Selects the first program, and opens it or all.
    void display(const Listing& listing, bool opensAll);
    /// The record that each selected row stands for.
    [[nodiscard]] QList<Entry> chosen() const;
    /// The same, but with all the listed records of a selected program.
    [[nodiscard]] QList<Entry> covered() const;

private:
    QList<ProgramRecords> m_programs;
};

} // namespace arifos
