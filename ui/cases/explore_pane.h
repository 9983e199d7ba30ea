#pragma once

#include "engine/running/session.h"

#include <QWidget>

class QComboBox;

namespace arifos {

class PlainLabel;
class RowView;

/// The programs in the other tabs, each with its name.
using OtherPrograms = std::function<QList<std::pair<QString, Program>>()>;

/// Shows the calls that prove a gap in the tests and those that the last search found, and asks for a longer
/// one.
class ExplorePane : public QWidget {
    Q_OBJECT

public:
    ExplorePane(ReviewSession& session, OtherPrograms otherTabs);

    /// `input` is what the program starts with.
    void start(const Case& input);

signals:
    /// Another program was chosen to compare with, which calls for a new search.
    void searchWanted();
    void placeChosen(const arifos::Place& place);
    void casesAdded();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void listOthers();
    void listCalls();
    void refresh();
    void add(QList<Case> cases);
    [[nodiscard]] QList<Case> reachingCases() const;

    ReviewSession& m_session;
    OtherPrograms m_otherTabs;
    /// In the order of m_against, after its first item.
    QList<std::pair<QString, Program>> m_others;
    QComboBox* m_against;
    RowView* m_list;
    PlainLabel* m_caption;
    QAction* m_keep;
    QAction* m_keepReaching;
    std::shared_ptr<const Exploration> m_shown;
    std::shared_ptr<const Mutation> m_mutation;
    qsizetype m_caseCount = 0;
    /// For each row, its case and its place.
    QList<std::pair<Case, Place>> m_calls;
    /// Each search of a tab tries other calls.
    quint32 m_seed = 0;
};

} // namespace arifos
