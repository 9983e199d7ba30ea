#pragma once

#include <QWidget>

class QComboBox;

namespace arifos {

class Banner;
class DecisionBar;
class ReviewTabs;
class JailPool;
class PolicyPanel;
class PolicyState;
class ReviewActions;
class ReviewCard;
struct Offer;

/// The tabs beside the review card and the policy panel, under a banner for a host that cannot build the
/// jail.
class ReviewPage : public QWidget {
    Q_OBJECT

public:
    ReviewPage(JailPool& pool, PolicyState& policy);

    /// Opens the tabs. Call it once the page's signals are connected.
    void start(const QStringList& files);

    [[nodiscard]] ReviewTabs& tabs() const { return *m_tabs; }
    [[nodiscard]] ReviewActions& commands() const { return *m_actions; }
    [[nodiscard]] PolicyPanel& panel() const { return *m_panel; }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void connectCard();
    void take(const Offer& offer);
    void followTab();
    void listRounds();

    ReviewTabs* m_tabs;
    ReviewActions* m_actions;
    ReviewCard* m_card;
    DecisionBar* m_bar;
    PolicyPanel* m_panel;
    Banner* m_hostBanner;
    Banner* m_welcome;
    QComboBox* m_rounds;
    QComboBox* m_languages;
};

} // namespace arifos
