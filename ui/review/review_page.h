#pragma once

#include <QWidget>

class QComboBox;

namespace arifos {

class Banner;
class Desk;
class PolicyPanel;
class PolicyState;
class ReviewActions;

/// The desk beside the policy panel, under a banner for a host that cannot build the jail.
class ReviewPage : public QWidget {
    Q_OBJECT

public:
    explicit ReviewPage(PolicyState& policy);

    /// Opens the tabs. Call it once the page's signals are connected.
    void start();

    [[nodiscard]] Desk& desk() const { return *m_desk; }
    [[nodiscard]] ReviewActions& commands() const { return *m_actions; }
    [[nodiscard]] PolicyPanel& panel() const { return *m_panel; }
    /// For the toolbar.
    [[nodiscard]] QComboBox* languageChooser() const { return m_languages; }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void followTab();

    Desk* m_desk;
    ReviewActions* m_actions;
    PolicyPanel* m_panel;
    Banner* m_hostBanner;
    QComboBox* m_languages;
};

} // namespace arifos
