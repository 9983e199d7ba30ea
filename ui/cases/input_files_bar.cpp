#include "ui/cases/input_files_bar.h"

#include "engine/base/text.h"
#include "ui/common/widgets.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

namespace arifos {
namespace {

QList<InputFile> inputsAt(const QStringList& paths, const QString& name)
{
    QList<InputFile> inputs;
    for (const QString& path : paths) {
        if (!path.isEmpty())
            inputs += paths.size() == 1 && !name.isEmpty() ? InputFile{name, path} : InputFile::at(path);
    }
    return inputs;
}

} // namespace

QList<InputFile> chooseInputFiles(QWidget* parent, const QString& name)
{
    return inputsAt(QFileDialog::getOpenFileNames(parent, InputFilesBar::tr("Files to copy into the jail")),
                    name);
}

QList<InputFile> chooseInputFolder(QWidget* parent, const QString& name)
{
    return inputsAt(
        {QFileDialog::getExistingDirectory(parent, InputFilesBar::tr("A folder to copy into the jail"))},
        name);
}

InputFilesBar::InputFilesBar()
    : m_arguments(named(new QLineEdit, "arguments", tr("Arguments"))),
      m_button(named(new QToolButton, "inputFiles", tr("Input files"))), m_menu(new QMenu(this))
{
    m_arguments->setPlaceholderText(tr("Arguments"));
    m_arguments->setToolTip(tr("As in a shell: put quotes around a word with spaces. Nothing is expanded."));
    m_button->setIcon(iconOf("file"));
    m_button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_button->setAutoRaise(true);
    m_button->setMenu(m_menu);
    m_button->setPopupMode(QToolButton::InstantPopup);
    fillWith(this, {inRow({m_arguments, m_button}, 3)});
    setFocusProxy(m_arguments);
    connect(m_arguments, &QLineEdit::textChanged, this, &InputFilesBar::edited);
    connect(m_menu, &QMenu::aboutToShow, this, [this] {
        m_menu->clear();
        for (const auto& [title, choose] :
             {std::pair(tr("Add files…"), &chooseInputFiles), {tr("Add a folder…"), chooseInputFolder}}) {
            m_menu->addAction(title, this, [this, choose = choose] {
                for (const InputFile& file : choose(this, {}))
                    add(file);
            });
        }
        m_menu->addSeparator();
        for (const InputFile& file : std::as_const(m_files)) {
            m_menu->addAction(iconOf("remove"),
                              tr("Remove %1").arg(withoutMnemonic(inertLine(file.name, 60))), this,
                              [this, file] {
                                  m_files.removeOne(file);
                                  refresh();
                              });
        }
    });
    refresh();
}

QString InputFilesBar::arguments() const
{
    return m_arguments->text();
}

void InputFilesBar::restore(const QString& arguments, const QList<InputFile>& files)
{
    m_arguments->setText(arguments);
    m_files = files;
    refresh();
}

void InputFilesBar::add(const InputFile& file)
{
    m_files.removeIf([&](const InputFile& each) { return each.name == file.name; });
    m_files += file;
    refresh();
}

void InputFilesBar::refresh()
{
    QStringList names;
    QStringList paths;
    for (const InputFile& file : std::as_const(m_files)) {
        names += file.name;
        paths += inertLine(file.path);
    }
    m_button->setText(names.isEmpty() ? tr("Input files") : withoutMnemonic(inertLine(names.join(", "), 22)));
    m_button->setToolTip(
        plainTip((QStringList(tr("Each run gets fresh copies. The originals are never changed.")) + paths)
                     .join('\n')));
    emit edited();
}

} // namespace arifos
