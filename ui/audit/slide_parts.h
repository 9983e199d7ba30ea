#pragma once

#include "engine/audit/story.h"
#include "ui/common/theme.h"

#include <QWidget>

// What the presentation's slides are made of.

namespace arifos {

class PlainLabel;

void enlarge(QWidget& widget, double factor);

/// An outcome in large type, on a tinted panel.
class OutcomePanel : public QWidget {
    Q_OBJECT

public:
    OutcomePanel(const QString& name, const QString& caption);

    void setCaption(const QString& caption);
    void display(const QString& icon, Tone tone, const QString& headline, const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    PlainLabel* m_caption;
    PlainLabel* m_headline;
    PlainLabel* m_text;
    QString m_icon;
    Tone m_tone = Tone::Muted;
};

/// The policy at a glance, with what stopped the program marked.
class GuardBoard : public QWidget {
    Q_OBJECT

public:
    GuardBoard();

    void display(const QList<Guard>& guards, const QList<Guard::Kind>& marked);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<Guard> m_guards;
    QList<Guard::Kind> m_marked;
};

} // namespace arifos
