#include "engine/change/edits.h"

#include "engine/base/text.h"
#include "engine/intake/file_names.h"
#include "engine/language/language.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace arifos {
namespace {

using LineKind = DiffLine::Kind;

DiffLine rawLine(LineKind kind, const QString& text)
{
    return {kind, QString::fromLatin1(text.toUtf8())};
}

/// None, or the one.
QStringList anchorsIn(const QString& text)
{
    return text.trimmed().isEmpty() ? QStringList() : QStringList(rawLine({}, text.trimmed()).text);
}

/// Without the quotes, escapes and time that git and diff put around one.
QString pathInHeader(const QString& header)
{
    static const QRegularExpression escape(R"(\\([0-3][0-7]{2}|.))");
    static const QRegularExpression remark(R"(\t.*|\s+\(\w[\w ]*\)$|\s+\d{4}-\d\d-\d\d .*)");
    QString path = QString(header).remove(remark).trimmed();
    if (path.size() < 2 || !path.startsWith('"'))
        return path;
    path = QString::fromLatin1(path.sliced(1).chopped(1).toUtf8());
    QRegularExpressionMatch match;
    for (qsizetype at = 0; (at = path.indexOf(escape, at, &match)) >= 0; ++at)
        path.replace(at, match.capturedLength(),
                     match.capturedLength() > 2 ? QChar(match.captured(1).toInt(nullptr, 8))
                                                : match.captured(1).at(0));
    return decodeUtf8(path.toLatin1());
}

class EditReader {
public:
    EditReader(const QString& reply, const QStringList& paths)
        : m_lines(QString(reply).replace("\r\n", "\n").split('\n')), m_paths(paths)
    {
        m_extensions =
            QString("py js mjs cjs ts mts cts json toml cfg ini txt md rst yml yaml sh html css sql")
                .split(' ');
        for (const QString& path : paths)
            m_extensions += QFileInfo(path).suffix();
        m_extensions.removeDuplicates();
    }

    QList<Edit> read()
    {
        static const QRegularExpression fence(R"(^(\s*)(`{3,}|~{3,})\s*([\w+-]*)[^`]*$)");
        while (m_at < m_lines.size()) {
            const auto opening = fence.match(m_lines[m_at]);
            if (closesFence()) {
                m_marks.clear();
                m_indent = 0;
                ++m_at;
            } else if (opening.hasMatch() && m_marks.isEmpty()) {
                std::tie(m_indent, m_marks) = std::tuple(opening.capturedLength(1), opening.captured(2));
                m_fenceStart = ++m_at;
                readFenced(opening.captured(3).toLower());
            } else if (!readMarked()) {
                noteStray(m_at++);
            }
        }
        return m_edits;
    }

private:
    /// Without the indentation of its fence.
    [[nodiscard]] QString line(qsizetype ahead = 0) const
    {
        const QString text = m_lines.value(m_at + ahead);
        return text.left(m_indent).trimmed().isEmpty() ? text.mid(m_indent) : text;
    }
    [[nodiscard]] bool closesFence(qsizetype ahead = 0) const
    {
        return !m_marks.isEmpty() && line(ahead).startsWith(m_marks) &&
               line(ahead).remove(m_marks[0]).trimmed().isEmpty();
    }
    [[nodiscard]] bool isOver(qsizetype ahead = 0) const
    {
        return m_at + ahead >= m_lines.size() || closesFence(ahead);
    }
    [[nodiscard]] bool isAtFileHeader(qsizetype ahead = 0) const
    {
        return line(ahead).startsWith("diff --git ") ||
               (line(ahead).startsWith("--- ") && line(ahead + 1).startsWith("+++ "));
    }
    [[nodiscard]] bool isAtHunk(qsizetype ahead = 0) const
    {
        static const QRegularExpression header(R"(^@@(?:\s|$|-))");
        return line(ahead).contains(header);
    }
    [[nodiscard]] bool isAtSign(char sign, const char* word, qsizetype ahead = 0) const
    {
        const QString text = line(ahead).trimmed();
        return text.startsWith(QString(5, sign)) && QString(text).remove(sign).trimmed() == word;
    }
    [[nodiscard]] bool isAtMark(qsizetype ahead = 0) const
    {
        return isAtFileHeader(ahead) || isAtHunk(ahead) || isAtSign('<', "SEARCH", ahead) ||
               line(ahead).trimmed().endsWith("*** Begin Patch");
    }

    Edit& begin(Edit::Kind kind, const QString& path)
    {
        return m_edits.emplaceBack(Edit{.kind = kind, .path = path, .line = static_cast<int>(m_at) + 1});
    }

    /// That of the block which starts at the index `first`.
    [[nodiscard]] QString nameAt(qsizetype first) const
    {
        static const QRegularExpression around(R"(^[\s`*#:]+|[\s`*:]+$)");
        const QString above = introductionOf(m_lines, static_cast<int>(first) + 1).remove(around);
        static const QRegularExpression plain(R"(^(?:[\w.-]+/)*(?:\.[a-z][\w.-]*|[A-Z][a-z]+file)$)");
        return m_paths.contains(above) || above.contains(plain)
                   ? above
                   : fileNameOf(m_lines, static_cast<int>(first) + 1, m_extensions);
    }

    /// An added line that belongs to no hunk shows that the diff before it was not read to its end.
    void noteStray(qsizetype at)
    {
        static const QRegularExpression added(R"(^\+(?! [A-Za-z*`]|\+\+ ))");
        if (m_lines[at].contains(added) && !m_edits.isEmpty() &&
            m_edits.constLast().kind != Edit::Kind::Block)
            m_edits.last().fault =
                Phrase::tr("line %1 of the reply seems to belong to it, and is in no hunk").arg(at + 1);
    }

    /// Whether changed lines follow before an empty one does.
    [[nodiscard]] bool goesOn() const
    {
        qsizetype ahead = 0;
        while (!isOver(ahead) && !line(ahead).isEmpty() && !line(ahead).startsWith('+') &&
               !line(ahead).startsWith("-  ") && !isAtMark(ahead))
            ++ahead;
        return !isOver(ahead) && !line(ahead).isEmpty() && !isAtMark(ahead);
    }

    bool readMarked()
    {
        if (!isAtMark())
            return false;
        if (isAtSign('<', "SEARCH"))
            readSearch();
        else if (isAtFileHeader() || isAtHunk())
            readDiff();
        else
            readPatch();
        return true;
    }

    void readFenced(const QString& tag)
    {
        qsizetype length = 0;
        // A block of Markdown may hold blocks of its own.
        for (int inner = 0; m_at + length < m_lines.size() && !(closesFence(length) && inner-- == 0);
             ++length) {
            if (isAtMark(length) &&
                (length < 3 || tag.isEmpty() || tag == "diff" || isAtSign('<', "SEARCH", length)))
                return;
            inner += !closesFence(length) && line(length).startsWith(m_marks) ? 1 : 0;
        }
        if (tag == "diff" || tag == "patch")
            return readDiff();
        static const QRegularExpression onlyAName(R"(^[\W\d]*(?:file:? *)?[\w./-]+\W*$)",
                                                  QRegularExpression::CaseInsensitiveOption);
        const QString introduction = introductionOf(m_lines, static_cast<int>(m_at) + 1);
        const QString name = nameAt(m_at);
        const auto language = languageNamed(tag);
        const bool isCommand =
            QStringList{"bash", "sh", "shell", "console", "text", "output"}.contains(tag) &&
            !introduction.contains(onlyAName) && !name.endsWith(".txt");
        if (!isCommand && (!name.isEmpty() || language))
            return readBlocks(language && !(*language)->runs(name) && !typescript().runs(name) ? QString()
                                                                                               : name,
                              introduction, length);
        for (; length > 0; --length)
            noteStray(m_at++);
    }

    /// One fence may hold several files, each under a comment with its name.
    void readBlocks(const QString& name, const QString& introduction, qsizetype length)
    {
        static const QRegularExpression heading(
            R"(^(?:#|//)[\s=-]*(?:[Ff]ile(?:path|name)?: *)?([\w./-]+\.(?:py|[cm]?[jt]s))[\s=-]*$)");
        const bool hasHeadings = line().contains(heading);
        for (const qsizetype first = m_at; m_at < first + length; ++m_at) {
            if (const auto match = heading.match(line());
                m_at == first || (hasHeadings && match.hasMatch())) {
                Edit& edit = begin(Edit::Kind::Block, hasHeadings ? match.captured(1) : name);
                edit.introduction = introduction;
                edit.passages.emplaceBack();
            }
            m_edits.last().passages.last().lines += rawLine(LineKind::Added, line());
            m_edits.last().lastLine = static_cast<int>(m_at) + 1;
        }
        if (m_at >= m_lines.size() && length > 0)
            m_edits.last().fault = Phrase::tr("the reply ends in the middle of it");
    }

    void readSearch()
    {
        const bool isFirstInFence = !m_marks.isEmpty() && m_at == m_fenceStart;
        QString name = nameAt(m_at);
        if (name.isEmpty() && !isFirstInFence && !m_marks.isEmpty() && m_at == m_fenceStart + 1)
            name = nameAt(m_fenceStart);
        Edit& edit = begin(Edit::Kind::Passages,
                           name.isEmpty() && !m_edits.isEmpty() ? m_edits.constLast().path : name);
        Passage& passage = edit.passages.emplaceBack();
        LineKind kind = LineKind::Removed;
        for (++m_at; m_at < m_lines.size() && !isAtSign('>', "REPLACE") && !isAtSign('<', "SEARCH"); ++m_at) {
            if (kind == LineKind::Removed && line().trimmed() == "=======")
                kind = LineKind::Added;
            else
                passage.lines += rawLine(kind, line());
        }
        if (kind == LineKind::Removed || !isAtSign('>', "REPLACE"))
            edit.fault = Phrase::tr("the reply ends in the middle of it");
        passage.isAtEnd = passage.lines.value(0).kind == LineKind::Added;
    }

    /// Up to the next header. `counts` are the old and new ones that its own header gave.
    void readLines(Edit& edit, Passage passage, bool isEnclosed, std::pair<int, int> counts = {-1, -1})
    {
        for (; !isOver() && !isAtMark() && !line().startsWith("*** "); ++m_at) {
            const QString text = line();
            const QChar sign = text.isEmpty() ? ' ' : text[0];
            const bool isSigned = sign == ' ' || sign == '+' || sign == '-';
            const bool isFull = counts == std::pair(0, 0);
            if (sign == '\\' && !passage.lines.isEmpty()) {
                passage.endsLastLine = passage.lines.constLast().kind == LineKind::Removed;
                continue;
            }
            if ((isFull && text == "-- ") ||
                (!isEnclosed &&
                 ((!isSigned && !goesOn()) || (isFull && text.isEmpty() && line(1).startsWith("- ")))))
                break;
            if (text.trimmed() == "..." && !text.startsWith("  ")) {
                addPassage(edit, std::exchange(passage, {}));
                continue;
            }
            passage.lines += rawLine(sign == '+'   ? LineKind::Added
                                     : sign == '-' ? LineKind::Removed
                                                   : LineKind::Same,
                                     isSigned ? text.mid(1) : text);
            counts = {counts.first - (sign != '+' ? 1 : 0), counts.second - (sign != '-' ? 1 : 0)};
        }
        addPassage(edit, passage);
    }

    static void addPassage(Edit& edit, Passage passage)
    {
        QList<DiffLine>& lines = passage.lines;
        while (!lines.isEmpty() && lines.constLast().kind == LineKind::Same &&
               lines.constLast().text.isEmpty())
            lines.removeLast();
        if (std::any_of(lines.cbegin(), lines.cend(), [](auto& each) { return each.kind != LineKind::Same; }))
            edit.passages += passage;
    }

    /// True if git wrote it.
    bool readGitHeader(Edit& edit)
    {
        static const QRegularExpression names(
            R"re(^diff --git (?|("a/.*") "b/.*"|(a/.*) b/.*|(\S+) \S+)$)re");
        static const QRegularExpression field(
            R"(^(index|old mode|new mode|new file mode|deleted file mode|(?:dis)?similarity index|rename from|rename to|copy from|copy to|Binary files|GIT binary) ?(.*))");
        bool isGits = false;
        edit.path = pathInHeader(names.match(line()).captured(1));
        for (++m_at; !isOver() && field.match(line()).hasMatch(); ++m_at) {
            const auto match = field.match(line());
            const QString key = match.captured(1);
            const QString value = match.captured(2);
            isGits |= key == "index";
            if (key.startsWith("new "))
                edit.mode = value == "120000"   ? TreeFile::Mode::Link
                            : value == "100755" ? TreeFile::Mode::Executable
                                                : TreeFile::Mode::Plain;
            if (key.endsWith("file mode"))
                edit.kind = key.startsWith("new") ? Edit::Kind::Create : Edit::Kind::Delete;
            else if (key == "rename to")
                edit.movedTo = pathInHeader(value);
            else if (key.contains("inary") || key.startsWith("copy") || value.endsWith("160000"))
                edit.fault = Phrase::tr("it is no change of a text");
        }
        return isGits;
    }

    void readDiff()
    {
        static const QRegularExpression header(
            R"(^@@(?: ?-(\d+)(?:,(\d+))? \+\d+(?:,(\d+))? ?@@|.*?@@)?\s*(.*))");
        const bool follows =
            !isAtFileHeader() && !m_edits.isEmpty() && m_edits.constLast().kind == Edit::Kind::Passages;
        const QString name = isAtFileHeader() ? QString() : nameAt(m_marks.isEmpty() ? m_at : m_fenceStart);
        Edit& edit = begin(Edit::Kind::Passages, name.isEmpty() && follows ? m_edits.constLast().path : name);
        const bool isGits = line().startsWith("diff --git ") && readGitHeader(edit);
        if (line().startsWith("--- ") && isAtFileHeader()) {
            const QString from = pathInHeader(line().mid(4));
            const QString to = pathInHeader(line(1).mid(4));
            edit.kind = from == "/dev/null" ? Edit::Kind::Create
                        : to == "/dev/null" ? Edit::Kind::Delete
                                            : edit.kind;
            edit.path = to == "/dev/null" || !edit.movedTo.isEmpty() ? from : to;
            m_at += 2;
        } else if (!name.isEmpty() && line().contains(name) && !line().startsWith('+') &&
                   !line().startsWith('-')) {
            ++m_at;
        }
        readLines(edit, {}, !m_marks.isEmpty());
        while (!isOver() && isAtHunk()) {
            const auto match = header.match(line());
            const auto count = [&](int group) {
                return match.capturedLength(1) == 0       ? -1
                       : match.capturedLength(group) == 0 ? 1
                                                          : match.captured(group).toInt();
            };
            // Beside numbers, it only names the function in which they lie.
            Passage passage{.anchors = count(2) == 0 ? QStringList() : anchorsIn(match.captured(4))};
            if (isGits && count(2) >= 0)
                passage.start = match.captured(1).toInt() - (count(2) > 0 ? 1 : 0);
            ++m_at;
            readLines(edit, passage, !m_marks.isEmpty(), {count(2), count(3)});
        }
        if (!m_marks.isEmpty() && m_at >= m_lines.size())
            edit.fault = Phrase::tr("the reply ends in the middle of it");
    }

    void readPatch()
    {
        static const QRegularExpression order(
            R"(^\*\*\* (Add File|Update File|Delete File|Move to|End of File|End Patch):?\s*(.*?)\s*$)");
        const qsizetype first = m_edits.size();
        // Its own marks end it, whatever fences its lines hold.
        const QString marks = std::exchange(m_marks, {});
        for (++m_at; m_at < m_lines.size();) {
            const auto match = order.match(line());
            const QString word = match.captured(1);
            if (word == "End Patch") {
                m_marks = marks;
                return;
            }
            if (word.endsWith(" File") && word != "End of File")
                begin(word[0] == 'A'   ? Edit::Kind::Create
                      : word[0] == 'D' ? Edit::Kind::Delete
                                       : Edit::Kind::Passages,
                      match.captured(2));
            QStringList anchors;
            do {
                anchors += isAtHunk() ? anchorsIn(line().mid(2).section("@@", -1)) : QStringList();
                ++m_at;
            } while (!anchors.isEmpty() && isAtHunk());
            if (m_edits.size() == first)
                continue;
            Edit& edit = m_edits.last();
            if (word == "Move to")
                edit.movedTo = match.captured(2);
            else if (word == "End of File" && !edit.passages.isEmpty())
                edit.passages.last().isAtEnd = true;
            readLines(edit, {.anchors = anchors}, true);
        }
        if (m_edits.size() > first)
            m_edits.last().fault = Phrase::tr("the reply ends in the middle of it");
    }

    QStringList m_lines;
    QStringList m_paths;
    QStringList m_extensions;
    qsizetype m_at = 0;
    /// Of the fence that is open. Empty without one.
    QString m_marks;
    qsizetype m_indent = 0;
    qsizetype m_fenceStart = 0;
    QList<Edit> m_edits;
};

/// The prose may say that a block is to go, or to give way to the next one.
QList<Edit> withWhatProseSays(QList<Edit> edits)
{
    static const QRegularExpression removes(
        R"((?i)^\W*(?:\w+,? )?(?:remove|delete) (?:this|these|the following)\b)");
    static const QRegularExpression replaces(R"((?i)\b(?:replace|change)\b)");
    static const QRegularExpression by(R"((?i)^\W*(?:with|by|to)(?: this| the following)?\W*$)");
    for (qsizetype at = 0; at < edits.size(); ++at) {
        Edit& edit = edits[at];
        const Edit next = edits.value(at + 1);
        const bool isReplaced = edit.introduction.contains(replaces) && next.introduction.contains(by);
        if (edit.kind != Edit::Kind::Block || !(isReplaced || edit.introduction.contains(removes)))
            continue;
        edit.kind = Edit::Kind::Passages;
        for (DiffLine& line : edit.passages.first().lines)
            line.kind = LineKind::Removed;
        if (isReplaced) {
            edit.passages.first().lines += next.passages.first().lines;
            edit.fault = next.fault;
            edits.removeAt(at + 1);
        }
    }
    return edits;
}

} // namespace

QList<Edit> editsIn(const QString& reply, const QStringList& paths)
{
    return withWhatProseSays(EditReader(reply, paths).read());
}

} // namespace arifos
