#include "engine/base/diff.h"

#include <dtl/dtl.hpp>

#include <algorithm>

namespace arifos {
namespace {

using Kind = DiffLine::Kind;

constexpr qsizetype kContext = 2;
constexpr qsizetype kMaxChanges = 5000;
/// The work of one comparison grows with the square of this.
constexpr qsizetype kWindow = 1000;

/// The edits for the start of two texts, ending where both are in step if they get there.
QList<DiffLine> firstEdits(const QStringList& before, const QStringList& after)
{
    dtl::Diff<QString> diff(std::vector<QString>(before.begin(), before.end()),
                            std::vector<QString>(after.begin(), after.end()));
    diff.compose();
    QList<DiffLine> edits;
    qsizetype inStep = 0;
    for (const auto& [text, info] : diff.getSes().getSequence()) {
        if (info.type == dtl::SES_COMMON) {
            edits += {Kind::Same, text};
            inStep = edits.size();
        } else {
            edits += {info.type == dtl::SES_ADD ? Kind::Added : Kind::Removed, text};
        }
    }
    return inStep > kWindow / 10 ? edits.first(inStep) : edits;
}

QList<DiffLine> allEdits(const QStringList& before, const QStringList& after, qsizetype most)
{
    QList<DiffLine> edits;
    qsizetype from = 0;
    qsizetype to = 0;
    qsizetype changes = 0;
    while (from < before.size() || to < after.size()) {
        const bool same = from < before.size() && to < after.size() && before[from] == after[to];
        for (const DiffLine& edit : same ? QList<DiffLine>{{Kind::Same, before[from]}}
                                         : firstEdits(before.mid(from, kWindow), after.mid(to, kWindow))) {
            if (edit.kind != Kind::Same && ++changes > most)
                return edits << DiffLine{Kind::More, {}};
            from += edit.kind != Kind::Added ? 1 : 0;
            to += edit.kind != Kind::Removed ? 1 : 0;
            edits += edit;
        }
    }
    return edits;
}

} // namespace

QList<DiffLine> diffLines(const QStringList& before, const QStringList& after)
{
    if (before == after)
        return {};
    const QList<DiffLine> edits = allEdits(before, after, kMaxChanges);
    const auto isChange = [](const DiffLine& edit) { return edit.kind != Kind::Same; };
    QList<DiffLine> lines;
    for (qsizetype i = 0; i < edits.size(); ++i) {
        if (std::any_of(edits.begin() + std::max<qsizetype>(i - kContext, 0),
                        edits.begin() + std::min(i + kContext + 1, edits.size()), isChange))
            lines += edits[i];
        else if (lines.isEmpty() || lines.constLast().kind != Kind::Gap)
            lines += {Kind::Gap, {}};
    }
    return lines;
}

QList<Hunk> hunksBetween(const QStringList& before, const QStringList& after)
{
    constexpr qsizetype kMaxCompared = 20'000;
    QList<Hunk> hunks;
    int from = 0;
    int to = 0;
    bool isOpen = false;
    const auto open = [&]() -> Hunk& {
        return std::exchange(isOpen, true) ? hunks.last() : hunks.emplaceBack(Hunk{from, 0, to, 0});
    };
    for (const DiffLine& edit :
         before.isEmpty() || after.isEmpty() ? QList<DiffLine>() : allEdits(before, after, kMaxCompared)) {
        if (edit.kind == Kind::Same)
            isOpen = false;
        else if (edit.kind == Kind::More)
            break;
        else
            ++(edit.kind == Kind::Removed ? open().oldCount : open().newCount);
        from += edit.kind != Kind::Added ? 1 : 0;
        to += edit.kind != Kind::Removed ? 1 : 0;
    }
    // What was not compared counts as changed.
    if (from < before.size() || to < after.size()) {
        open().oldCount += static_cast<int>(before.size()) - from;
        open().newCount += static_cast<int>(after.size()) - to;
    }
    return hunks;
}

QString marked(const DiffLine& line)
{
    switch (line.kind) {
    case Kind::Removed:
        return "- " + line.text;
    case Kind::Added:
        return "+ " + line.text;
    case Kind::Gap:
        return QStringLiteral("  …");
    case Kind::More:
        return QStringLiteral("± …");
    case Kind::Same:
        break;
    }
    return "  " + line.text;
}

} // namespace arifos
