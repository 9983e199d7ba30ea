#pragma once

#include "ui/workspace/review_tab.h"

namespace arifos {

class ReviewTabs;
class PolicyState;

/// Everything that the user can do to the tab in front, enabled when it makes sense.
class ReviewActions : public QObject {
    Q_OBJECT

public:
    ReviewActions(JailPool& pool, ReviewTabs& tabs, PolicyState& policy);

    [[nodiscard]] QAction* named(const QString& name) const { return m_actions.value(name); }
    /// An empty name gives a separator.
    [[nodiscard]] QList<QAction*> list(const QStringList& names);
    void refresh();

signals:
    /// Before any action, so that its tab can be brought into view.
    void used();
    void feedbackCopied();
    void commentWanted();

private:
    void addFileActions();
    void addEditActions();
    void addRunActions();
    void addDecisionActions();
    void addViewActions();
    QAction* add(const QString& name, const QString& text, const QString& icon,
                 const QList<QKeySequence>& keys, const std::function<void(ReviewTab&)>& act);
    JailPool& m_pool;
    ReviewTabs& m_tabs;
    PolicyState& m_policy;
    QMap<QString, QAction*> m_actions;
};

} // namespace arifos
