#include "ui/editor/code_editor.h"

#include "engine/base/text.h"
#include "ui/common/widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QPainter>
#include <QRegularExpression>
#include <Qsci/qscicommandset.h>

namespace arifos {
namespace {

constexpr int kNumberMargin = 0;
constexpr int kMarkMargin = 1;
constexpr int kFirstAnnotationStyle = 60;
constexpr int kOldLineStyle = kFirstAnnotationStyle + 2;
constexpr int kNewLineMarker = 2;
constexpr int kNewLineSign = 3;
constexpr int kMaxOldLines = 500;
constexpr int kFirstIndicator = 8;
constexpr int kCoverageMargin = 2;
constexpr int kCoverageWidth = 9;
/// Notes line up in this column, where the line leaves room.
constexpr int kNoteColumn = 44;

struct SeverityLook {
    int index;
    Tone tone;
    const char* icon;
};

SeverityLook lookOf(Finding::Severity severity)
{
    return severity == Finding::Severity::Error ? SeverityLook{1, Tone::Bad, "blocked"}
                                                : SeverityLook{0, Tone::Warning, "warning"};
}

} // namespace

CodeEditor::CodeEditor()
{
    setUpDocument();
    setEolMode(EolUnix);
    setFrameShape(QFrame::NoFrame);
    setCaretLineVisible(true);
    setCaretWidth(2);
    setMarginLineNumbers(kNumberMargin, true);
    setMarginWidth(kMarkMargin, 20);
    setMarginType(kCoverageMargin, TextMargin);
    setMarginWidth(kCoverageMargin, kCoverageWidth);
    setAnnotationDisplay(AnnotationIndented);
    setScrollWidth(1);
    setScrollWidthTracking(true);
    SendScintilla(SCI_SETIDLESTYLING, SC_IDLESTYLING_TOVISIBLE);
    // What is dropped goes through intake, so the window takes it.
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    // These keys are the window's.
    for (const auto command : {QsciCommand::Cancel, QsciCommand::LineTranspose, QsciCommand::ZoomIn,
                               QsciCommand::ZoomOut, QsciCommand::LineCopy})
        standardCommands()->find(command)->setKey(0);
    setLanguage(python());

    connect(this, &QsciScintilla::SCN_CHARADDED, this, &CodeEditor::indentNewLine);
    connect(this, &QsciScintilla::linesChanged, this, &CodeEditor::fitMargin);
    // A note that does not fit shows whole under the pointer.
    SendScintilla(SCI_SETMOUSEDWELLTIME, 300);
    connect(this, &QsciScintilla::SCN_DWELLSTART, this, [this](int, int x, int y) {
        const long position =
            SendScintilla(SCI_POSITIONFROMPOINT, static_cast<unsigned long>(x), static_cast<long>(y));
        const QString note =
            m_marks.value(static_cast<int>(SendScintilla(SCI_LINEFROMPOSITION, position)) + 1).note;
        viewport()->setToolTip(note.isEmpty() ? note : plainTip(note));
    });
    connect(this, &QsciScintilla::SCN_ZOOM, this, &CodeEditor::fitMargin);
}

void CodeEditor::setUpDocument()
{
    setUtf8(true);
    setTabWidth(4);
    setIndentationsUseTabs(false);
    setBackspaceUnindents(true);
    setTabIndents(true);
    labelHiddenCharacters();
}

void CodeEditor::turn(const QString& from, const QString& to, const QByteArray& code)
{
    m_setAside.insert_or_assign(from, std::pair(document(), SendScintilla(SCI_GETCURRENTPOS)));
    const auto [next, caret] = m_setAside[to];
    setDocument(next);
    setUpDocument();
    recolour();
    if (this->code() != code) {
        setCode(code);
        SendScintilla(SCI_EMPTYUNDOBUFFER);
    }
    SendScintilla(SCI_GOTOPOS, caret);
    fitMargin();
}

void CodeEditor::startAfresh(const QByteArray& code)
{
    setCode(code);
    SendScintilla(SCI_EMPTYUNDOBUFFER);
    m_setAside.clear();
}

QByteArray CodeEditor::code() const
{
    return {static_cast<const char*>(SendScintillaPtrResult(SCI_GETCHARACTERPOINTER)), length()};
}

void CodeEditor::setCode(const QByteArray& code)
{
    setReadOnly(false);
    beginUndoAction();
    SendScintilla(SCI_CLEARALL);
    SendScintilla(SCI_ADDTEXT, static_cast<uintptr_t>(code.size()), code.constData());
    endUndoAction();
    setEolMode(code.contains("\r\n") ? EolWindows : EolUnix);
    SendScintilla(SCI_GOTOPOS, 0);
    setScrollWidth(1);
}

void CodeEditor::setLanguage(const Language& language)
{
    if (std::exchange(m_language, &language) == &language)
        return;
    recolour();
    emit languageChanged();
}

void CodeEditor::recolour()
{
    m_colouring.reset();
    m_colouring = colour(*this, *m_language);
    SendScintilla(SCI_CLEARDOCUMENTSTYLE);
    SendScintilla(SCI_STARTSTYLING, 0);
    applyTheme();
}

long CodeEditor::positionOf(int line, int column) const
{
    line = std::clamp(line, 1, lines()) - 1;
    const long end = SendScintilla(SCI_GETLINEENDPOSITION, line);
    const long start = SendScintilla(SCI_POSITIONFROMLINE, line);
    // Past the end of the text, Scintilla answers 0.
    const long position = SendScintilla(SCI_POSITIONRELATIVE, start, static_cast<long>(column - 1));
    return column > 1 && position <= start ? end : std::min(position, end);
}

void CodeEditor::showFindings(const QList<Finding>& findings)
{
    markerDeleteAll();
    clearAnnotations();
    for (const int index : {0, 1}) {
        SendScintilla(SCI_SETINDICATORCURRENT, kFirstIndicator + index);
        SendScintilla(SCI_INDICATORCLEARRANGE, 0, length());
    }
    QMap<int, std::pair<QStringList, int>> notes;
    for (const Finding& finding : findings) {
        if (finding.length == 0)
            continue;
        const int index = lookOf(finding.severity).index;
        const long end = positionOf(finding.line, finding.column + finding.length);
        const long start = std::max(std::min(positionOf(finding.line, finding.column), end - 1), 0L);
        SendScintilla(SCI_SETINDICATORCURRENT, kFirstIndicator + index);
        SendScintilla(SCI_INDICATORFILLRANGE, start, end - start);
        auto& [messages, worst] = notes[std::min(finding.line, lines()) - 1];
        messages += "└ " + finding.message.local() + ' ';
        worst = std::max(worst, index);
    }
    for (const Hunk& hunk : m_change ? m_change->hunks : QList<Hunk>()) {
        for (int line = hunk.newStart; line < hunk.newStart + hunk.newCount; ++line)
            SendScintilla(SCI_MARKERADDSET, line,
                          1 << kNewLineMarker | (notes.contains(line) ? 0 : 1 << kNewLineSign));
    }
    const QMap<int, QStringList> old = oldLines();
    for (auto gone = old.begin(); gone != old.end(); ++gone)
        annotate(gone.key(), gone->join('\n'), kOldLineStyle);
    for (auto note = notes.cbegin(); note != notes.cend(); ++note) {
        markerAdd(note.key(), note->second);
        annotate(note.key(), (note->first.mid(0, 3) + old.value(note.key())).join('\n'),
                 kFirstAnnotationStyle + note->second);
    }
}

void CodeEditor::showChange(const std::optional<ChangedFile>& change)
{
    m_change = change;
    setReadOnly(change.has_value());
    setAnnotationDisplay(change ? AnnotationStandard : AnnotationIndented);
}

QMap<int, QStringList> CodeEditor::oldLines() const
{
    const ChangedFile file = m_change.value_or(ChangedFile());
    const TreeFile before = file.before.value_or(TreeFile());
    const TreeFile after = file.after.value_or(TreeFile());
    const auto summaryOf = [](const std::optional<TreeFile>& side) {
        return !side               ? tr("nothing")
               : side->isRegular() ? tr("%1, %2 bytes").arg(nameOf(side->mode)).arg(side->content.size())
                                   : nameOf(side->mode) + ' ' + inertLine(decodeUtf8(side->content));
    };
    QMap<int, QStringList> under;
    if (file.from != file.path)
        under[0] += tr("Renamed from %1").arg(inertLine(file.from));
    // No line shows such a change.
    if (file.before != file.after &&
        (file.hunks.isEmpty() || before.mode != after.mode || !before.isText() || !after.isText()))
        under[0] += tr("Before: %1. After: %2.").arg(summaryOf(file.before), summaryOf(file.after));
    const QStringList old = before.rawLines();
    for (const Hunk& hunk : file.hunks) {
        // Nothing can stand above the first line.
        const int line = std::max((hunk.newStart > 0 ? hunk.newStart : hunk.newCount) - 1, 0);
        for (const QString& raw : old.mid(hunk.oldStart, std::min(hunk.oldCount, kMaxOldLines))) {
            const QString text = decodeUtf8(raw.toLatin1()).remove('\n').remove('\r').replace('\t', "    ");
            under[line] += u'−' + inertLine(text.mid(text.startsWith(' ') ? 1 : 0), 400);
        }
        if (hunk.oldCount > kMaxOldLines)
            under[line] += tr("and %1 more").arg(hunk.oldCount - kMaxOldLines);
    }
    return under;
}

void CodeEditor::showMarks(const QMap<int, LineMark>& marks)
{
    if (std::exchange(m_marks, marks) != marks)
        viewport()->update();
}

void CodeEditor::paintEvent(QPaintEvent* event)
{
    QsciScintilla::paintEvent(event);
    if (m_marks.isEmpty())
        return;
    QPainter painter(viewport());
    QFont font = codeFont();
    font.setPointSize(std::max(font.pointSize() + static_cast<int>(SendScintilla(SCI_GETZOOM)), 2));
    font.setItalic(true);
    painter.setFont(font);
    const QFontMetrics metrics(font);
    const int gutter = marginWidth(kNumberMargin) + marginWidth(kMarkMargin);
    const int left = gutter + kCoverageWidth;
    const int gap = metrics.horizontalAdvance("   ");
    const auto first = static_cast<int>(SendScintilla(SCI_DOCLINEFROMVISIBLE, firstVisibleLine()));
    for (auto mark = m_marks.lowerBound(first + 1); mark != m_marks.end() && mark.key() <= lines(); ++mark) {
        const long end = SendScintilla(SCI_GETLINEENDPOSITION, mark.key() - 1);
        const auto top = static_cast<int>(SendScintilla(SCI_POINTYFROMPOSITION, 0, end));
        if (top > viewport()->height())
            break;
        const int height = textHeight(0);
        // A missed line has another pattern as well as another colour.
        for (const auto& [from, to] : mark->missedParts) {
            const auto xOf = [&](int at) {
                return std::max(
                    static_cast<int>(SendScintilla(SCI_POINTXFROMPOSITION, 0, positionOf(mark.key(), at))),
                    left);
            };
            QColor wash = colourOf(Tone::Warning);
            const QRect part(xOf(from), top, xOf(to) - xOf(from), height);
            painter.fillRect(part.adjusted(0, height - 2, 0, 0), QBrush(wash, Qt::Dense4Pattern));
            wash.setAlpha(56);
            painter.fillRect(part, wash);
        }
        if (mark->coverage == LineMark::Coverage::Ran) {
            painter.fillRect(gutter + 1, top, 3, height,
                             colourOf(mark->missedParts.isEmpty() ? Tone::Good : Tone::Warning));
        } else if (mark->coverage == LineMark::Coverage::Missed) {
            QColor wash = colourOf(Tone::Warning);
            painter.fillRect(gutter + 1, top, 6, height, QBrush(wash, Qt::Dense4Pattern));
            wash.setAlpha(26);
            painter.fillRect(left, top, viewport()->width(), height, wash);
        }
        const int column = left + metrics.horizontalAdvance('0') * kNoteColumn;
        const int x =
            std::max({static_cast<int>(SendScintilla(SCI_POINTXFROMPOSITION, 0, end)) + gap, left,
                      std::min(column, viewport()->width() - metrics.horizontalAdvance(mark->note) - gap)});
        const QRect room(x, top, viewport()->width() - x, height);
        painter.setPen(colourOf(mark->tone));
        painter.drawText(room, Qt::AlignVCenter,
                         metrics.elidedText(mark->note, Qt::ElideRight, room.width()));
    }
}

int CodeEditor::caretLine() const
{
    return static_cast<int>(SendScintilla(SCI_LINEFROMPOSITION, SendScintilla(SCI_GETCURRENTPOS))) + 1;
}

void CodeEditor::goTo(int line, int column)
{
    SendScintilla(SCI_GOTOPOS, positionOf(line, column));
    SendScintilla(SCI_VERTICALCENTRECARET);
    setFocus();
}

void CodeEditor::paste()
{
    const long selected = SendScintilla(SCI_GETSELECTIONEND) - SendScintilla(SCI_GETSELECTIONSTART);
    if (selected == length() || m_change || QApplication::clipboard()->text().size() > kLargestProgram.count)
        emit wholePasteRequested();
    else
        QsciScintilla::paste();
}

void CodeEditor::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Paste))
        paste();
    else if (event->key() == Qt::Key_Escape)
        event->ignore();
    else
        QsciScintilla::keyPressEvent(event);
}

void CodeEditor::changeEvent(QEvent* event)
{
    QsciScintilla::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && m_colouring)
        applyTheme();
}

void CodeEditor::labelHiddenCharacters()
{
    for (const auto& [first, last] :
         {std::pair<char32_t, char32_t>{0x80, 0xFFFF}, {0x1D173, 0x1D17A}, {0xE0000, 0xE007F}}) {
        for (char32_t character = first; character <= last; ++character) {
            if (arifos::isHidden(character) || QChar::category(character) == QChar::Separator_Space) {
                SendScintilla(SCI_SETREPRESENTATION, QString::fromUcs4(&character, 1).toUtf8().constData(),
                              qPrintable(codePointName(character)));
            }
        }
    }
}

void CodeEditor::applyTheme()
{
    const QColor base = QApplication::palette().color(QPalette::Base);
    const auto paint = [this](int style, const QColor& text, const QColor& paper) {
        SendScintilla(SCI_STYLESETFORE, style, text);
        SendScintilla(SCI_STYLESETBACK, style, paper);
    };
    SendScintilla(SCI_STYLESETFONT, static_cast<uintptr_t>(STYLE_DEFAULT), qPrintable(codeFont().family()));
    SendScintilla(SCI_STYLESETSIZE, STYLE_DEFAULT, codeFont().pointSize());
    paint(STYLE_DEFAULT, colourOf(Tone::Plain), base);
    SendScintilla(SCI_STYLECLEARALL);
    const QMap<int, Token> styles = m_colouring->styles();
    for (auto style = styles.begin(); style != styles.end(); ++style) {
        paint(style.key(), colourOf(style.value()), base);
        SendScintilla(SCI_STYLESETBOLD, style.key(), style.value() == Token::Keyword ? 1 : 0);
    }
    paint(STYLE_LINENUMBER, colourOf(Tone::Muted), base);
    for (const auto severity : {Finding::Severity::Error, Finding::Severity::Warning}) {
        const SeverityLook look = lookOf(severity);
        paint(kFirstAnnotationStyle + look.index, colourOf(look.tone), washOf(look.tone));
        SendScintilla(SCI_INDICSETSTYLE, kFirstIndicator + look.index, INDIC_SQUIGGLEPIXMAP);
        SendScintilla(SCI_INDICSETFORE, kFirstIndicator + look.index, colourOf(look.tone));
        const QImage mark = iconOf(look.icon, look.tone).pixmap(QSize(14, 14), devicePixelRatioF()).toImage();
        // Without the scale, Scintilla centres the mark by its size in the screen's pixels.
        SendScintilla(SCI_RGBAIMAGESETSCALE, qRound(100 * mark.devicePixelRatio()));
        markerDefine(mark, look.index);
    }
    paint(kOldLineStyle, colourOf(Tone::Bad), washOf(Tone::Bad));
    markerDefine(Background, kNewLineMarker);
    setMarkerBackgroundColor(washOf(Tone::Good), kNewLineMarker);
    markerDefine(Plus, kNewLineSign);
    setMarkerForegroundColor(base, kNewLineSign);
    setMarkerBackgroundColor(colourOf(Tone::Good), kNewLineSign);
    setMarginMarkerMask(kMarkMargin, 0b11 | 1 << kNewLineSign);
    setCaretForegroundColor(colourOf(Tone::Plain));
    setCaretLineBackgroundColor(QApplication::palette().color(QPalette::AlternateBase));
    setSelectionBackgroundColor(QApplication::palette().color(QPalette::Highlight));
    setSelectionForegroundColor(QApplication::palette().color(QPalette::HighlightedText));
    fitMargin();
}

void CodeEditor::fitMargin()
{
    setMarginWidth(kNumberMargin, "0" + QString::number(std::max(lines(), 99)));
}

void CodeEditor::indentNewLine(int typed)
{
    const int line = caretLine() - 1;
    if (typed != '\n' || line == 0)
        return;
    const QString above = text(line - 1).right(400).trimmed();
    const bool opens = !above.startsWith(m_language->lineComment) &&
                       above.contains(QRegularExpression(m_language->blockOpener));
    setIndentationsUseTabs(text(line - 1).startsWith('\t'));
    setIndentation(line, indentation(line - 1) + (opens ? tabWidth() : 0));
    SendScintilla(SCI_GOTOPOS, SendScintilla(SCI_GETLINEINDENTPOSITION, line));
}

} // namespace arifos
