#include "engine/intake/sections.h"

#include "engine/intake/bare_code.h"
#include "engine/intake/fences.h"
#include "engine/intake/lexer.h"
#include "engine/intake/line_kinds.h"
#include "engine/intake/other_languages.h"
#include "engine/intake/tags.h"

#include <QRegularExpression>
#include <QSet>

namespace arifos {
namespace {

using Frame = Section::Frame;

/// Frames in frames, such as a fence in <code> in <think>.
constexpr int kDeepest = 4;

/// The label that a chat page puts over a block: "python", "Copy code" and "Edit", apart or glued together.
QRegularExpressionMatch copyLabel(const QString& line)
{
    static const QRegularExpression label(R"(^([a-zA-Z\d]*?) ?Copy(?: code|Edit|\s*$)\s*?)");
    return line.contains("Copy") ? label.match(line) : QRegularExpressionMatch();
}

const Language* labelledLanguage(const QString& line)
{
    return line.size() < 20 && !line.contains('(') ? languageNamed(line).value_or(nullptr) : nullptr;
}

bool isWord(const QString& line)
{
    const QString word = line.trimmed();
    return !word.isEmpty() &&
           std::all_of(word.begin(), word.end(), [](QChar c) { return c.isLetterOrNumber(); });
}

bool isSeparator(const QString& line)
{
    return isRuler(line) || line == "---" || isTagLine(line);
}

/// Whether code cannot go on past this line.
bool isMark(const QString& line)
{
    const auto fence = fenceOpening(line);
    return isSeparator(line) || (fence && !isLikelyStatement(line)) || copyLabel(line).hasMatch() ||
           isPrompt(line) || endOfReasoning(line) || tagOpening(line);
}

bool isHeading(const QString& line)
{
    static const QRegularExpression heading("^#{2,6} [^#]+$");
    return line.startsWith("##") && line.contains(heading);
}

bool mayOpenCode(const QString& line)
{
    const QString text = line.trimmed();
    return isSureStatement(line) || (isComment(line) && !isHeading(line)) ||
           (isLikelyStatement(line) && !readsAsText(line)) ||
           ((text.endsWith('{') || text.endsWith(';')) && !isProse(line));
}

class Reader {
public:
    Reader(Draft text, int depth) : m_text(std::move(text)), m_depth(depth)
    {
        m_fencesAhead = std::count_if(m_text.lines.cbegin(), m_text.lines.cend(),
                                      [](const QString& line) { return line.contains("```"); });
    }

    Reading all()
    {
        while (m_at < m_text.lines.size()) {
            if (isBlank(line()))
                ++m_at;
            else if (readEndOfReasoning() || readFence() || readTag() || readCopyLabel() ||
                     readLanguageLabel() || readTranscript())
                passedFrame();
            else if (isSeparator(line()))
                readSeparator();
            else if (!readBareCode())
                readText();
        }
        return m_reading;
    }

private:
    /// What the last line that is not empty belonged to.
    enum class After { Start, Text, Separator, BareCode, Frame };

    [[nodiscard]] QString line() const { return m_text.lines.at(m_at); }

    void passedFrame()
    {
        m_reading.isReply = true;
        m_after = After::Frame;
        m_introduction.clear();
        m_oddFrom = -1;
    }

    void add(Draft draft, Frame frame, const Phrase& place, const QString& tag = {})
    {
        static const QRegularExpression announcesOutput("output|result|prints|you will see|you should see",
                                                        QRegularExpression::CaseInsensitiveOption);
        draft.language = tag == "pycon" ? &python() : languageNamed(tag).value_or(nullptr);
        if (!draft.lines.isEmpty()) {
            m_reading.sections += {draft, frame, place, draft.language != nullptr ? QString() : tag,
                                   isTagOfData(tag) || m_introduction.contains(announcesOutput)};
        }
    }

    /// Reads `inside` as a reply of its own, and has `mark` say what its sections are.
    void addWithin(const Draft& inside, const std::function<void(Section&)>& mark)
    {
        for (Section section : Reader(inside, m_depth + 1).all().sections) {
            mark(section);
            m_reading.sections += section;
        }
    }

    /// A frame that names no language may hold prose, a label or another frame before its code.
    [[nodiscard]] bool holdsAReply(const Draft& inside, const QString& tag) const
    {
        const QString first = inside.lines.value(0);
        if (m_depth >= kDeepest || fenceOpening(first))
            return m_depth < kDeepest;
        return (tag.isEmpty() || isTagOfData(tag)) && (isProse(first) || labelledLanguage(first) != nullptr);
    }

    bool readEndOfReasoning()
    {
        const auto end = endOfReasoning(line());
        if (!end || tagOpening(line()))
            return false;
        for (; m_reasoningUpTo < m_reading.sections.size(); ++m_reasoningUpTo)
            m_reading.sections[m_reasoningUpTo].isReasoning = true;
        m_text.lines[m_at].remove(0, *end);
        return true;
    }

    bool readFence()
    {
        const auto opening = fenceOpening(line());
        if (!opening)
            return false;
        for (; m_fencesCounted < m_at; ++m_fencesCounted)
            m_fencesAhead -= m_original.at(m_fencesCounted).contains("```") ? 1 : 0;
        // A reply that went on from a prompt's open fence has only the closing one.
        if (m_after == After::BareCode && opening->tag.isEmpty() && opening->code.isEmpty() &&
            m_fencesAhead % 2 == 1) {
            m_reading.sections.last().frame = Frame::Marks;
            ++m_at;
            return true;
        }
        Draft inside = m_fences.read(m_text, m_at, *opening);
        // The reply was cut off in the closing fence.
        if (inside.lastLine() == m_text.lastLine() && inside.lines.endsWith("``"))
            inside = inside.slice(0, inside.lines.size() - 1);
        if (holdsAReply(inside, opening->tag))
            addWithin(inside, [&](Section& section) { section.isOutput |= section.frame == Frame::None; });
        else
            add(inside, Frame::Marks, Phrase::tr("a code fence"), opening->tag);
        return true;
    }

    bool readTag()
    {
        using Holds = TagOpening::Holds;
        const auto opening = tagOpening(line());
        if (!opening || m_depth >= kDeepest || m_neverClosed.contains(opening->closer))
            return false;
        const auto closing = closingLine(m_text, m_at, *opening);
        if (!closing && opening->holds == Holds::Code) {
            m_neverClosed += opening->closer;
            return false;
        }
        const Draft inside = readTagged(m_text, m_at, *opening, closing);
        const Frame frame = opening->holds == Holds::Payload ? Frame::Payload : Frame::Marks;
        if (opening->holds == Holds::Reasoning)
            addWithin(inside, [](Section& section) { section.isReasoning = true; });
        else if (opening->holds == Holds::Page)
            add(inside, frame, opening->opener, "html");
        else if (opening->isInProse)
            m_reading.sections +=
                {.draft = inside, .frame = frame, .place = opening->opener, .isInProse = true};
        else if (holdsAReply(inside, frame == Frame::Payload ? "code" : opening->language))
            addWithin(inside, [&](Section& section) {
                section.frame = section.frame == Frame::Marks ? frame : section.frame;
            });
        else
            add(inside, frame, opening->opener, opening->language);
        return true;
    }

    bool readCopyLabel()
    {
        const bool tagStandsAbove = isWord(line()) && copyLabel(m_text.lines.value(m_at + 1)).hasMatch() &&
                                    !copyLabel(line()).hasMatch();
        const qsizetype at = m_at + (tagStandsAbove ? 1 : 0);
        const QRegularExpressionMatch label = copyLabel(m_text.lines.at(at));
        if (!label.hasMatch())
            return false;
        const QString tag =
            (label.capturedLength(1) == 0 && tagStandsAbove ? line().trimmed() : label.captured(1)).toLower();
        m_text.lines[at].remove(0, label.capturedLength());
        m_at = at;
        while (m_at < m_text.lines.size() && (isBlank(line()) || line().trimmed() == "Edit"))
            ++m_at;
        if (m_at < m_text.lines.size() && !isMark(line()))
            add(takeCode(m_at, labelledLanguage(tag), true), Frame::Marks,
                Phrase::tr("under a \"Copy code\" label"), tag);
        return true;
    }

    bool readLanguageLabel()
    {
        const Language* language = labelledLanguage(line());
        qsizetype next = m_at + 1;
        while (language != nullptr && next < m_text.lines.size() && isBlank(m_text.lines.at(next)))
            ++next;
        if (language == nullptr || next == m_text.lines.size() || isMark(m_text.lines.at(next)) ||
            (m_after != After::Start && !mayOpenCode(m_text.lines.at(next))))
            return false;
        add(takeCode(next, language, true), Frame::Marks, Phrase::tr("under a language label"), language->id);
        return true;
    }

    /// Up to the end of what the last prompt before the next frame printed.
    bool readTranscript()
    {
        if (!isPrompt(line()))
            return false;
        qsizetype end = m_at;
        for (qsizetype at = m_at; at < m_text.lines.size(); ++at) {
            const QString& next = m_text.lines.at(at);
            if (isPrompt(next) || (end == at && !isBlank(next) && !isMark(next)))
                end = at + 1;
            else if (isMark(next))
                break;
        }
        add(m_text.slice(std::exchange(m_at, end), end), Frame::Marks, {}, python().id);
        return true;
    }

    void readSeparator()
    {
        const QString introduction = m_introduction;
        if (m_after == After::BareCode && m_sawSeparator)
            frameLastSection();
        passedFrame();
        m_introduction = introduction;
        m_after = After::Separator;
        m_sawSeparator = true;
        ++m_at;
    }

    void frameLastSection()
    {
        m_reading.sections.last().frame = Frame::Rulers;
        m_reading.sections.last().place = Phrase::tr("between ruler lines");
    }

    /// The code that starts at `from`, past which m_at is moved.
    Draft takeCode(qsizetype from, const Language* language, bool isVouchedFor)
    {
        m_at = m_bare.end(m_text, from, language, isVouchedFor, isMark);
        // What stands on its last lines may belong to what follows.
        const bool labelFollows = copyLabel(m_text.lines.value(m_at)).hasMatch();
        const auto isForeign = [&](const QString& last) {
            return isBlank(last) || isHeading(last) ||
                   (from > 0 && indentOf(last).isEmpty() && isProse(last) &&
                    QStringView(u".:").contains(last.trimmed().back()));
        };
        if (labelFollows && m_at - 1 > from && isWord(m_text.lines.at(m_at - 1)))
            --m_at;
        while (m_at - 1 > from && isForeign(m_text.lines.at(m_at - 1)))
            --m_at;
        return m_text.slice(from, m_at);
    }

    bool readBareCode()
    {
        const bool isVouchedFor = m_after == After::Start || m_after == After::Separator;
        if (!mayOpenCode(line()) &&
            (!isVouchedFor || isProse(line()) || isHeading(line()) || !statementWithin(line()).isEmpty()))
            return false;
        // An odd line right above code may be a broken line of it.
        const qsizetype from =
            m_oddFrom >= 0 && !isBlank(m_text.lines.at(m_at - 1)) && isSureStatement(line()) ? m_oddFrom
                                                                                             : m_at;
        const bool isRuled = m_after == After::Separator;
        const Draft code = takeCode(from, nullptr, isVouchedFor || from < m_at);
        add(code, Frame::None, Phrase::tr("the text around it"));
        if (isRuled)
            frameLastSection();
        m_after = After::BareCode;
        m_introduction.clear();
        m_oddFrom = -1;
        return true;
    }

    void readText()
    {
        const QString text = line();
        const bool isWords = isProse(text) || isHeading(text);
        const bool introduces = text.trimmed().endsWith(':') &&
                                indentOf(m_text.lines.value(m_at + 1)).size() <= indentOf(text).size();
        if (const QString code = statementWithin(text); !code.isEmpty())
            m_reading.sections +=
                {.draft = {{code}, m_text.firstLine + static_cast<int>(m_at)}, .isInProse = true};
        m_reading.isReply |= isWords;
        m_reading.hasOddLines |= !isWords;
        if (isWords || introduces || isShellCommand(text))
            m_oddFrom = -1;
        else if (m_oddFrom < 0 || isBlank(m_text.lines.at(m_at - 1)))
            m_oddFrom = m_at;
        m_introduction = text.left(400);
        m_after = After::Text;
        ++m_at;
    }

    /// A line that holds the end of a frame is left with what follows that.
    Draft m_text;
    const QStringList m_original = m_text.lines;
    int m_depth;
    qsizetype m_at = 0;
    Reading m_reading;

    After m_after = After::Start;
    QString m_introduction;
    /// Where the odd lines start that reach down to m_at; -1 without any.
    qsizetype m_oddFrom = -1;
    bool m_sawSeparator = false;
    qsizetype m_reasoningUpTo = 0;
    /// How many lines from m_fencesCounted on hold a fence's marks.
    qsizetype m_fencesAhead = 0;
    qsizetype m_fencesCounted = 0;
    QSet<QString> m_neverClosed;
    FenceReader m_fences;
    BareCode m_bare;
};

} // namespace

Reading readSections(const Draft& text)
{
    return Reader(text.trimmed(), 0).all();
}

bool isWrappedEvenIfItParses(const Draft& text, const Language& language)
{
    const Draft trimmed = text.trimmed();
    if (trimmed.lines.size() > 1 && labelledLanguage(trimmed.lines.first()) != nullptr)
        return true;
    Lexer lexer(language);
    return trimmed.anyLine([&](const QString& line) {
        lexer.feed(line);
        return lexer.fenceAt() >= 0;
    });
}

} // namespace arifos
