#pragma once

#include "engine/running/session.h"

#include <QTimer>
#include <QWidget>

class QComboBox;

namespace arifos {

class TonedText;

/// What differs between the round in view and any other.
class DiffPane : public QWidget {
    Q_OBJECT

public:
    explicit DiffPane(const ReviewSession& session);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void listRounds();
    void compare();

    const ReviewSession& m_session;
    QComboBox* m_others;
    QWidget* m_bar = nullptr;
    TonedText* m_text;
    QTimer m_pause;
    /// How many rounds there were, and which was in view, when they were listed.
    std::pair<qsizetype, qsizetype> m_listed;
    /// The other round's program and this one's, as they were last compared.
    std::optional<std::pair<Program, Program>> m_compared;
};

} // namespace arifos
