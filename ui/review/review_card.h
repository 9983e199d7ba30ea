#pragma once

#include "engine/running/session.h"
#include "ui/common/theme.h"
#include "ui/review/offer.h"

#include <QPointer>
#include <QTimer>
#include <QWidget>

class QGridLayout;
class QPushButton;
class QToolButton;

namespace arifos {

class PlainLabel;

/// One in full, and the next ones on a line each.
inline constexpr qsizetype kReasonsOnTheCard = 4;

/// "May I trust this?" at a glance. It draws an Assessment, and
/// judges nothing itself.
class ReviewCard : public QWidget {
    Q_OBJECT

public:
    ReviewCard();

    /// `isTakingIn` while an answer is going through intake.
    void follow(const ReviewSession& session, bool isTakingIn);

    /// Brings the reason that many further on to the top, and goes to its line.
    void turn(qsizetype steps);
    /// The first time, to the line of the one that is at the top.
    void goToNextReason();
    void takeOffer();

signals:
    void offerChosen(const arifos::Offer& offer);
    void placeChosen(const arifos::Place& place);
    /// For a line: the name of the action that leads to its evidence.
    void actionChosen(const QString& name);

protected:
    void mousePressEvent(QMouseEvent* event) override;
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
    void showReasons();
    void showLines(const Assessment& assessment, const std::optional<Decision>& decision);
    void showTraces(const Assessment& assessment, const Review& review);

    QWidget* m_head = nullptr;
    PlainLabel* m_title;
    PlainLabel* m_detail;
    QString m_icon;
    Tone m_tone = Tone::Plain;
    QPushButton* m_remedy;
    PlainLabel* m_advice;
    Offer m_offer;
    /// Those in view, the worst first, and which of them is at the top.
    QList<Reason> m_reasons;
    qsizetype m_chosen = 0;
    bool m_hasTurned = false;
    QList<Line> m_more;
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

    /// Whose assessment is drawn.
    QPointer<const ReviewSession> m_followed;
    /// The title and detail of the work under way; empty without any.
    QStringList m_busy;
    /// Work that ends at once is not drawn, so that the card does not flash.
    QTimer m_grace;
};

} // namespace arifos
