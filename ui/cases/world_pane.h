#pragma once

#include "engine/running/session.h"

#include <QWidget>

namespace arifos {

class PlainLabel;
class RowView;

/// What a rehearsal has shown, run by run, and then the worlds of the cases. Each can be edited, kept and
/// saved.
class WorldPane : public QWidget {
    Q_OBJECT

public:
    explicit WorldPane(ReviewSession& session);

signals:
    void placeChosen(const arifos::Place& place);

private:
    /// What a row belongs to: a scene, or else the case of that index.
    struct Subject {
        Case trial;
        qsizetype caseIndex = -1;
        Place place = {};
        /// With its marks of what is made up.
        World world = trial.world;
    };

    void refresh();
    void listRows();
    [[nodiscard]] Subject chosen() const;
    void edit();
    void open();
    void save();

    ReviewSession& m_session;
    RowView* m_list;
    PlainLabel* m_caption;
    QAction* m_keep;
    QAction* m_edit;
    QAction* m_save;
    QList<Subject> m_subjects;
    std::shared_ptr<const Rehearsal> m_shown;
    QList<SharedRecord> m_results;
};

} // namespace arifos
