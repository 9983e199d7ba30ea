#include "ui/review/input_pane.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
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

constexpr Milliseconds kTimeToType = std::chrono::minutes(5);
constexpr Bytes kLargestInput = mebibytes(256);

} // namespace

QPlainTextEdit* makeTextArea(const QString& name, const QString& title, const QString& hint)
{
    auto* area = named(new QPlainTextEdit, name, title);
    area->setFont(codeFont());
    area->setTabChangesFocus(true);
    area->setPlaceholderText(hint);
    return area;
}

QString exactText(const QPlainTextEdit& area)
{
    return area.document()
        ->toRawText()
        .replace(QChar::ParagraphSeparator, '\n')
        .replace(QChar::LineSeparator, '\n');
}

InputPane::InputPane()
    : m_text(makeTextArea("input", tr("Input"), tr("What the program reads on stdin."))),
      m_fileBanner(new Banner("inputFile")),
      m_keepOpen(named(new QCheckBox(tr("Type while it runs")), "keepOpen", {})),
      m_longer(named(new QCheckBox(tr("Allow 5 min (looser)")), "longerRun", {})),
      m_line(named(new QLineEdit, "liveInput", tr("A line for the running program")))
{
    m_text->setFrameShape(QFrame::NoFrame);
    setFocusProxy(m_text);
    m_longer->setToolTip(tr("Raises the time limit for the next run only. Its result is marked as looser."));
    m_line->setPlaceholderText(tr("Type a line and press Enter"));
    m_fileBanner->addWidget(buttonFor(
        makeAction(this, "dropInputFile", tr("Use the text instead"), "cross", {}, [this] { setFile({}); }),
        Qt::ToolButtonIconOnly));
    const auto chooseFile = [this] {
        if (const QString path = QFileDialog::getOpenFileName(this, tr("Input from a file")); !path.isEmpty())
            setFile(path);
    };
    const auto endInput = [this] {
        m_pipe.second.close();
        showState();
    };
    m_options =
        inRow({m_keepOpen, m_longer, nullptr,
               buttonFor(makeAction(this, "inputFromFile", tr("Input from a file…"), "open", {}, chooseFile),
                         Qt::ToolButtonIconOnly)},
              2);
    m_typing = inRow({m_line, buttonFor(makeAction(this, "endInput", tr("End input"), {}, {}, endInput))}, 2);
    fillWith(this, {m_fileBanner, m_text, m_options, m_typing});
    showState();

    connect(m_keepOpen, &QCheckBox::toggled, this, &InputPane::showState);
    connect(m_line, &QLineEdit::returnPressed, this, &InputPane::sendLine);
    connect(m_text, &QPlainTextEdit::textChanged, this, &InputPane::edited);
}

QString InputPane::text() const
{
    return exactText(*m_text);
}

void InputPane::setText(const QString& text)
{
    m_text->setPlainText(text);
}

void InputPane::setFile(const QString& path)
{
    m_file = path;
    showState();
    emit edited();
}

Expected<QByteArray> InputPane::bytes() const
{
    return m_file.isEmpty() ? text().toUtf8() : readRegularFile(m_file, kLargestInput.count);
}

Expected<void> InputPane::feed(RunRequest& request)
{
    const auto input = bytes();
    if (!input)
        return failure(input.error().message);
    request.input = *input;
    if (!m_keepOpen->isChecked())
        return {};
    return makePipe().map([&](DescriptorPair&& pipe) {
        m_pipe = std::move(pipe);
        setNonBlocking(m_pipe.second);
        request.inputFd = m_pipe.first.get();
        if (!request.input.isEmpty() && !request.input.endsWith('\n'))
            request.input += '\n';
        if (m_longer->isChecked())
            request.policy.timeout = std::max(request.policy.timeout, kTimeToType);
        m_longer->setChecked(false);
        showState();
        m_line->setFocus();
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
    m_line->setText(QString::fromUtf8(line.chopped(1).mid(std::max<ssize_t>(sent, 0))));
}

void InputPane::showState()
{
    if (m_file.isEmpty())
        m_fileBanner->hide();
    else
        m_fileBanner->announce("file", Tone::Accent,
                               tr("Input comes from %1").arg(inertLine(QFileInfo(m_file).fileName())));
    m_text->setEnabled(m_file.isEmpty());
    m_longer->setVisible(m_keepOpen->isChecked());
    m_typing->setVisible(static_cast<bool>(m_pipe.second));
    m_options->setVisible(!m_pipe.second);
}

} // namespace arifos
