#pragma once

#include "engine/running/input_files.h"

#include <QWidget>

class QLineEdit;
class QMenu;
class QToolButton;

namespace arifos {

/// A run's arguments, and the host's files and folders of which it gets copies.
class InputFilesBar : public QWidget {
    Q_OBJECT

public:
    InputFilesBar();

    /// As they were typed.
    [[nodiscard]] QString arguments() const;
    [[nodiscard]] const QList<InputFile>& files() const { return m_files; }
    void restore(const QString& arguments, const QList<InputFile>& files);
    /// In the place of any of the same name.
    void add(const InputFile& file);

signals:
    void edited();

private:
    void refresh();

    QLineEdit* m_arguments;
    QToolButton* m_button;
    QMenu* m_menu;
    QList<InputFile> m_files;
};

/// Ask the user. `name` is what the program is to find it under, where that is known.
QList<InputFile> chooseInputFiles(QWidget* parent, const QString& name = {});
QList<InputFile> chooseInputFolder(QWidget* parent, const QString& name = {});

} // namespace arifos
