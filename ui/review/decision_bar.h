#pragma once

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLineEdit;
class QPushButton;

namespace arifos {

class PlainLabel;
class Review;
struct Assessment;

/// The source, the comment and the buttons that decide. Its height never changes, so that they never move.
class DecisionBar : public QWidget {
    Q_OBJECT

public:
    DecisionBar(QAction* accept, QAction* hold, QAction* reject, QAction* feedback);

    /// The likely decision stands out.
    void follow(const Review& review, const Assessment& assessment);
    /// A word beside the buttons, for a moment.
    void showNote(const QString& text);
    void focusComment();

signals:
    void notesEdited(const QString& source, const QString& comment);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QWidget* makeNotes();

    QComboBox* m_source;
    QLineEdit* m_comment;
    PlainLabel* m_note;
    QPushButton* m_accept;
    QPushButton* m_reject;
    QTimer m_noteTimer;
};

} // namespace arifos
