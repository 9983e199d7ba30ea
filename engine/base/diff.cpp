#include "engine/base/diff.h"

#include <dtl/dtl.hpp>

#include <algorithm>

namespace arifos {

QList<DiffLine> diffLines(const QStringList& before, const QStringList& after)
{
    constexpr qsizetype kContext = 2;
    constexpr qsizetype kWindow = 1000;
    if (before == after)
        return {};
    const auto firstChange =
        std::mismatch(before.begin(), before.end(), after.begin(), after.end()).first - before.begin();
    const qsizetype start = std::max<qsizetype>(firstChange - kContext, 0);
    const auto window = [&](const QStringList& lines) {
        const QStringList part = lines.mid(start, kWindow);
        return std::vector<QString>(part.begin(), part.end());
    };
    dtl::Diff<QString> diff(window(before), window(after));
    diff.compose();
    const auto edits = diff.getSes().getSequence();

    QList<DiffLine> lines;
    const auto addGap = [&] {
        if (lines.isEmpty() || lines.constLast().kind != DiffLine::Kind::Gap)
            lines += {DiffLine::Kind::Gap, {}};
    };
    if (start > 0)
        addGap();
    const auto count = static_cast<qsizetype>(edits.size());
    for (qsizetype i = 0; i < count; ++i) {
        const auto isChange = [](const auto& edit) { return edit.second.type != dtl::SES_COMMON; };
        const auto& [text, info] = edits[i];
        if (isChange(edits[i]))
            lines += {info.type == dtl::SES_ADD ? DiffLine::Kind::Added : DiffLine::Kind::Removed, text};
        else if (std::any_of(edits.begin() + std::max<qsizetype>(i - kContext, 0),
                             edits.begin() + std::min(i + kContext + 1, count), isChange))
            lines += {DiffLine::Kind::Same, text};
        else
            addGap();
    }
    if (std::max(before.size(), after.size()) > start + kWindow)
        addGap();
    return lines;
}

QString marked(const DiffLine& line)
{
    switch (line.kind) {
    case DiffLine::Kind::Removed:
        return "- " + line.text;
    case DiffLine::Kind::Added:
        return "+ " + line.text;
    case DiffLine::Kind::Gap:
        return QStringLiteral("  …");
    case DiffLine::Kind::Same:
        break;
    }
    return "  " + line.text;
}

} // namespace arifos
