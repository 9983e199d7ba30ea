#pragma once

#include "engine/run/tuning.h"
#include "ui/common/theme.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QPushButton;

namespace arifos {

class Banner;
class PlainLabel;

/// The verdict as a sentence, and under it what the reviewer decides.
class VerdictBar : public QWidget {
    Q_OBJECT

public:
    /// `decisions` become the buttons at the end of the second row.
    explicit VerdictBar(const QList<QAction*>& decisions);

    void showIdle();
    void showRunning(const QString& text);
    /// `prefix` names the case, if there is one.
    void showResult(const Result& result, const QString& prefix, bool wrongOutput);
    /// `reason` is empty while the result still describes what is on the screen.
    void setStale(const QString& reason);
    void offer(const std::optional<Remedy>& remedy);
    /// A word beside the buttons, on what the last one did.
    void showNote(const QString& text, Tone tone);

    [[nodiscard]] QString source() const;
    [[nodiscard]] QString comment() const;
    void restore(const QString& source, const QString& comment);
    void focusComment();

signals:
    void remedyChosen(const arifos::Policy& policy);
    void edited();

private:
    Banner* m_verdict;
    PlainLabel* m_leaning;
    PlainLabel* m_stale;
    QPushButton* m_remedy;
    QComboBox* m_source;
    QLineEdit* m_comment;
    PlainLabel* m_decision;
    Policy m_offered;
};

} // namespace arifos
