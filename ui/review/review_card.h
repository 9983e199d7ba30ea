#pragma once

#include "engine/running/session.h"
#include "engine/tuning/remedy.h"
#include "ui/common/theme.h"

#include <QTimer>
#include <QWidget>

class QGridLayout;
class QPushButton;
class QToolButton;

namespace arifos {

class PlainLabel;

/// The first, in full, and the second on a line. The rest are behind that line.
inline constexpr qsizetype kReasonsOnTheCard = 2;

/// "May I trust this?" at a glance. It draws an Assessment, and
/// judges nothing itself.
class ReviewCard : public QWidget {
    Q_OBJECT

public:
    ReviewCard();

    /// `isTakingIn` while an answer is going through intake.
    void follow(const ReviewSession& session, bool isTakingIn);

signals:
    void remedyChosen(const arifos::Remedy& remedy);
    void placeChosen(const arifos::Place& place);
    void jailChosen();
    void casesChosen();
    /// For the other lines and buttons: the name of the action that deals with it.
    void actionChosen(const QString& name);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// A title, and beside it a button that leads to the evidence.
    struct Line {
        PlainLabel* title = nullptr;
        QToolButton* button = nullptr;
        QString icon = {};
        Tone tone = Tone::Plain;

        /// Without a text, the line is hidden.
        void display(const QString& newIcon, Tone newTone, const QString& text);
    };

    static Line addLine(QGridLayout& grid, const QString& name, const QString& title);
    QWidget* makeHead();
    void showHead(const QString& icon, Tone tone, const QString& title, const QString& detail);
    void showBusy();
    void showAssessment(const ReviewSession& session);
    void showRemedy(const Review& review, const Assessment& assessment);
    void listReasons();
    void showLines(const Assessment& assessment, const std::optional<Decision>& decision);
    void showTraces(const Assessment& assessment, const Review& review);

    QWidget* m_head = nullptr;
    PlainLabel* m_title;
    PlainLabel* m_detail;
    QString m_icon;
    Tone m_tone = Tone::Plain;
    QPushButton* m_remedy;
    PlainLabel* m_advice;
    /// Without one, the button triggers the action of that name.
    std::optional<Remedy> m_offered;
    QString m_offeredAction;
    QList<std::pair<QString, Place>> m_reasons;
    Line m_more;
    Line m_jail;
    Line m_cases;
    Line m_tests;
    Line m_change;
    Line m_coverage;
    Line m_effects;
    Line m_would;
    Line m_mutants;
    Line m_explored;
    Line m_files;
    Line m_decision;
    /// Beside the lines that the program's own process reported.
    PlainLabel* m_grade = nullptr;
    PlainLabel* m_leaning;

    /// Whose assessment is drawn. It is only ever compared.
    const ReviewSession* m_followed = nullptr;
    /// The title and detail of the work under way; empty without any.
    QStringList m_busy;
    /// Work that ends at once is not drawn, so that the card does not flash.
    QTimer m_grace;
};

} // namespace arifos
