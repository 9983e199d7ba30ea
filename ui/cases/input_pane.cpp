#include "ui/cases/input_pane.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/base/words.h"
#include "ui/cases/input_files_bar.h"
#include "ui/common/widgets.h"

#include <QAction>
#include <QCheckBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QToolButton>

#include <unistd.h>

namespace arifos {
namespace {

constexpr Bytes kLargestInput = mebibytes(256);
/// Of input that was given as bytes, more than this is not shown, and so cannot be edited.
constexpr Bytes kLargestShown = mebibytes(1);

} // namespace

InputPane::InputPane(QAction* keep)
    : m_filesBar(new InputFilesBar),
      m_text(makeTextArea("input", tr("Input"), tr("What the program reads on stdin."))),
      m_fileBanner(new Banner("inputFile")),
      m_keepOpen(named(new QCheckBox(tr("Type while it runs")), "keepOpen", {})),
      m_longer(named(new QCheckBox(tr("Allow 5 min (looser)")), "longerRun", {})),
      m_line(named(new QLineEdit, "liveInput", tr("A line for the running program")))
{
    m_text->setFrameShape(QFrame::NoFrame);
    setFocusProxy(m_text);
    m_longer->setToolTip(
        tr("Raises the time limit for the runs that you type into, in this tab. They are marked as looser."));
    m_line->setPlaceholderText(tr("Type a line and press Enter"));
    m_fileBanner->addWidget(
        buttonFor(makeAction(this, "dropInputFile", tr("Use the text instead"), "cross", {},
                             [this] {
                                 if (m_file.isEmpty())
                                     m_exact.reset();
                                 setFile({});
                             }),
                  Qt::ToolButtonIconOnly));
    const auto chooseFile = [this] {
        if (const QString path = QFileDialog::getOpenFileName(this, tr("Input from a file")); !path.isEmpty())
            setFile(path);
    };
    const auto endInput = [this] {
        m_pipe.second.close();
        showState();
    };
    m_options = inColumn(
        {inRow({m_keepOpen, m_longer, nullptr}),
         inRow({buttonFor(keep), nullptr,
                buttonFor(makeAction(this, "inputFromFile", tr("From a file…"), "open", {}, chooseFile))},
               2)});
    m_typing = inRow({m_line, buttonFor(makeAction(this, "endInput", tr("End input"), {}, {}, endInput))}, 2);
    fillWith(this, {m_fileBanner, m_text, m_filesBar, m_options, m_typing});
    connect(m_filesBar, &InputFilesBar::edited, this, &InputPane::edited);
    showState();

    connect(m_keepOpen, &QCheckBox::toggled, this, &InputPane::showState);
    connect(m_line, &QLineEdit::returnPressed, this, &InputPane::sendLine);
    for (const QCheckBox* box : {m_keepOpen, m_longer})
        connect(box, &QCheckBox::toggled, this, &InputPane::edited);
    connect(m_text, &QPlainTextEdit::textChanged, this, [this] {
        m_exact.reset();
        emit edited();
    });
}

QString InputPane::text() const
{
    return exactText(*m_text);
}

bool InputPane::hasInput() const
{
    return !m_text->document()->isEmpty() || !m_file.isEmpty() || m_keepOpen->isChecked() ||
           !m_filesBar->arguments().isEmpty() || !m_filesBar->files().isEmpty();
}

void InputPane::setBytes(const QByteArray& bytes)
{
    m_text->setPlainText(decodeUtf8(bytes.left(kLargestShown.count)));
    m_exact = bytes;
    showState();
}

TabDraft::Input InputPane::draft() const
{
    return {m_exact ? *m_exact : text().toUtf8(),
            m_file,
            m_keepOpen->isChecked(),
            m_longer->isChecked(),
            m_filesBar->arguments(),
            m_filesBar->files()};
}

void InputPane::restore(const TabDraft::Input& input)
{
    m_filesBar->restore(input.arguments, input.files);
    setBytes(input.bytes);
    setFile(input.file);
    m_keepOpen->setChecked(input.isTyped);
    m_longer->setChecked(input.allowsLonger);
}

void InputPane::setFile(const QString& path)
{
    m_file = path;
    showState();
    emit edited();
}

Expected<Case> InputPane::read(const Policy& policy) const
{
    const auto arguments = shellWords(m_filesBar->arguments());
    if (!arguments)
        return failure(tr("A quote in the arguments is not closed."));
    const auto input = m_file.isEmpty() ? draft().bytes : readRegularFile(m_file, kLargestInput.count);
    return input.and_then([&](auto&&) { return readInputFiles(m_filesBar->files(), policy); })
        .map([&](const Files& files) {
            return Case{.input = *input, .arguments = *arguments, .files = files};
        });
}

Expected<InputPane::Feed> InputPane::beginRun(Case input)
{
    if (!m_keepOpen->isChecked())
        return Feed{input};
    return makePipe().map([&](DescriptorPair&& pipe) {
        m_pipe = std::move(pipe);
        setNonBlocking(m_pipe.second);
        showState();
        m_line->setFocus();
        if (!input.input.isEmpty() && !input.input.endsWith('\n'))
            input.input += '\n';
        return Feed{input, m_pipe.first.get(), m_longer->isChecked()};
    });
}

void InputPane::endRun()
{
    m_pipe = {};
    showState();
}

void InputPane::sendLine()
{
    const QByteArray line = m_line->text().toUtf8() + '\n';
    // When the program is not reading and the pipe is full, the rest stays in the field.
    const ssize_t sent = write(m_pipe.second.get(), line.constData(), line.size());
    if (sent > 0)
        emit lineSent(QString::fromUtf8(line.chopped(1).left(sent)));
    m_line->setText(QString::fromUtf8(line.chopped(1).mid(std::max<ssize_t>(sent, 0))));
}

void InputPane::showState()
{
    const bool isCut = m_exact && Bytes{m_exact->size()} > kLargestShown;
    if (!m_file.isEmpty())
        m_fileBanner->announce("file", Tone::Accent,
                               tr("Input comes from %1").arg(inertLine(QFileInfo(m_file).fileName())));
    else if (isCut)
        m_fileBanner->announce(
            "file", Tone::Accent,
            tr("The input is %1, of which the start is shown.").arg(describe(Bytes{m_exact->size()})));
    else
        m_fileBanner->hide();
    m_text->setEnabled(m_file.isEmpty() && !isCut);
    m_longer->setVisible(m_keepOpen->isChecked());
    m_typing->setVisible(static_cast<bool>(m_pipe.second));
    m_options->setVisible(!m_pipe.second);
}

} // namespace arifos
