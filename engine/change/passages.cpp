#include "engine/change/passages.h"

#include "engine/intake/line_kinds.h"

#include <QMap>

namespace arifos {
namespace {

/// Where a passage fits, with the indentation that it has too much and too little.
struct Fit {
    qsizetype start = 0;
    QString spare = {};
    QString lacking = {};
};

QList<DiffLine> oldLinesOf(const Passage& passage)
{
    QList<DiffLine> lines = passage.lines;
    lines.removeIf([](const DiffLine& line) { return line.kind == DiffLine::Kind::Added; });
    return lines;
}

QString withoutEnd(QString line)
{
    while (line.endsWith(' ') || line.endsWith('\t'))
        line.chop(1);
    return line;
}

/// Nothing unless all the lines that tell are off by the same indentation.
std::optional<Fit> shiftedFit(const QStringList& lines, qsizetype start, const QList<DiffLine>& old)
{
    const bool removes = std::any_of(old.begin(), old.end(), [](auto& each) {
        return each.kind == DiffLine::Kind::Removed && !each.text.trimmed().isEmpty();
    });
    std::optional<Fit> fit;
    for (qsizetype at = 0; at < old.size(); ++at) {
        QString spare = indentOf(old[at].text).toString();
        QString lacking = indentOf(lines[start + at]).toString();
        while (!spare.isEmpty() && lacking.endsWith(spare.back())) {
            spare.chop(1);
            lacking.chop(1);
        }
        // A line of context that came without its leading space seems to lack one.
        if (old[at].text.trimmed().isEmpty() ||
            (old[at].kind == DiffLine::Kind::Same && (removes || lacking == " ")))
            continue;
        if (fit && (fit->spare != spare || fit->lacking != lacking))
            return std::nullopt;
        fit = {start, spare, lacking};
    }
    return fit.value_or(Fit{start});
}

/// The exact ones or, without any, those that differ in white space.
QList<Fit> fitsOf(const Passage& passage, const QStringList& lines, const QStringList& bare)
{
    const QList<DiffLine> old = oldLinesOf(passage);
    if (old.isEmpty() && (passage.start || passage.isAtEnd || lines.isEmpty()))
        return {{std::clamp<qsizetype>(passage.start.value_or(lines.size()), 0, lines.size())}};
    if (old.isEmpty() && passage.anchors.size() == 1 && bare.count(passage.anchors.first()) == 1)
        return {{bare.indexOf(passage.anchors.first()) + 1}};
    QStringList wanted;
    for (const DiffLine& line : old)
        wanted += line.text.trimmed();
    QList<Fit> exact;
    QList<Fit> loose;
    const std::boyer_moore_horspool_searcher searcher(wanted.cbegin(), wanted.cend());
    for (auto at = bare.begin();
         (at = std::search(at, bare.end(), searcher)) != bare.end() && exact.size() + loose.size() < 1000;
         ++at) {
        const qsizetype start = at - bare.begin();
        if (std::equal(old.begin(), old.end(), lines.begin() + start,
                       [](auto& a, auto& b) { return withoutEnd(a.text) == withoutEnd(b); }))
            exact += Fit{start};
        else if (const auto fit = shiftedFit(lines, start, old))
            loose += *fit;
    }
    return exact.isEmpty() ? loose : exact;
}

/// Keeps those that `holds`, if any does.
void prefer(QList<Fit>& fits, const std::function<bool(const Fit&)>& holds)
{
    if (std::any_of(fits.cbegin(), fits.cend(), holds))
        fits.removeIf(std::not_fn(holds));
}

/// By what its header says: git's own number, the end of the file, or the function that it is in.
void narrow(QList<Fit>& fits, const Passage& passage, const QStringList& lines)
{
    prefer(fits, [&](const Fit& fit) { return fit.start == passage.start; });
    prefer(fits, [&](const Fit& fit) {
        return passage.isAtEnd && fit.start + oldLinesOf(passage).size() == lines.size();
    });
    auto start = lines.begin();
    auto end = lines.end();
    for (const QString& anchor : passage.anchors) {
        const auto isAnchor = [&](const QString& line) { return line.trimmed().startsWith(anchor); };
        if (std::count_if(start, end, isAnchor) != 1)
            return;
        start = std::find_if(start, end, isAnchor);
        end = std::find_if(start + 1, end, [&](const QString& line) {
            return !line.trimmed().isEmpty() && line.trimmed()[0].isLetter() &&
                   indentOf(line).size() <= indentOf(*start).size();
        });
        prefer(fits, [&](const Fit& fit) {
            return fit.start >= start - lines.begin() && fit.start < end - lines.begin();
        });
    }
}

void apply(LinedText& text, const Passage& passage, const Fit& fit)
{
    qsizetype at = fit.start;
    for (const DiffLine& line : passage.lines) {
        if (line.kind == DiffLine::Kind::Removed) {
            text.replace(at, 1, {});
            continue;
        }
        const QString kept = line.text.startsWith(fit.spare) ? line.text.sliced(fit.spare.size()) : line.text;
        if (line.kind == DiffLine::Kind::Added)
            text.replace(at, 0, {kept.isEmpty() ? kept : fit.lacking + kept});
        ++at;
    }
    if (passage.endsLastLine && at == text.lines.size() && at > 0)
        text.ends.last() = !*passage.endsLastLine ? "" : text.ends.first() == "\r\n" ? "\r\n" : "\n";
}

} // namespace

LinedText LinedText::of(const TreeFile& file)
{
    LinedText text{file.rawLines(),
                   {},
                   file.content.startsWith("\xef\xbb\xbf") ? QString::fromLatin1("\xef\xbb\xbf") : QString()};
    for (QString& line : text.lines) {
        text.ends += line.endsWith("\r\n") ? "\r\n" : line.endsWith('\n') ? "\n" : "";
        line.chop(text.ends.constLast().size());
    }
    if (!text.lines.isEmpty())
        text.lines.first().remove(0, text.mark.size());
    return text;
}

void LinedText::replace(qsizetype start, qsizetype count, const QStringList& others)
{
    const QString usual = ends.value(0) == "\r\n" ? "\r\n" : "\n";
    // So that a line can follow the last.
    if (start == lines.size() && start > 0 && ends.last().isEmpty() && !others.isEmpty())
        ends.last() = usual;
    for (qsizetype at = 0; at < others.size(); ++at) {
        lines.insert(start + count + at, others[at]);
        ends.insert(start + count + at, usual);
    }
    lines.remove(start, count);
    ends.remove(start, count);
}

QByteArray LinedText::bytes() const
{
    QString whole = mark;
    for (qsizetype at = 0; at < lines.size(); ++at)
        whole += (at == 0 && lines[0].startsWith(mark) ? lines[0].sliced(mark.size()) : lines[at]) + ends[at];
    return whole.toLatin1();
}

tl::expected<LinedText, Misfit> withPassages(LinedText text, const QList<Passage>& given)
{
    QList<Passage> passages = given;
    for (Passage& passage : passages) {
        for (DiffLine& line : passage.lines)
            line.text.remove(0, line.text.startsWith(text.mark) ? text.mark.size() : 0);
    }
    QStringList bare = text.lines;
    for (QString& line : bare)
        line = line.trimmed();
    QList<QList<Fit>> fits;
    for (const Passage& passage : std::as_const(passages)) {
        if (fits.emplaceBack(fitsOf(passage, text.lines, bare)).isEmpty())
            return tl::unexpected(Misfit{Phrase::tr("it fits nowhere"), fits.size() - 1, true});
        narrow(fits.last(), passage, text.lines);
    }
    // The hunks of a diff come in the order of the file.
    for (qsizetype at = 1; at < fits.size(); ++at)
        prefer(fits[at], [&](const Fit& fit) { return fit.start > fits[at - 1].first().start; });
    for (qsizetype at = fits.size() - 2; at >= 0; --at)
        prefer(fits[at], [&](const Fit& fit) { return fit.start < fits[at + 1].last().start; });

    QMap<qsizetype, qsizetype> byStart;
    for (qsizetype at = 0; at < fits.size(); ++at) {
        if (fits[at].size() > 1)
            return tl::unexpected(Misfit{Phrase::tr("it fits twice, at the lines %1 and %2")
                                             .arg(fits[at][0].start + 1, fits[at][1].start + 1),
                                         at});
        if (std::exchange(byStart[fits[at].first().start], at + 1) != 0)
            return tl::unexpected(Misfit{Phrase::tr("it overlaps another"), at});
    }
    qsizetype firstChanged = text.lines.size();
    for (const QList<qsizetype> order = byStart.values();
         const qsizetype number : QList(order.rbegin(), order.rend())) {
        Passage passage = passages[number - 1];
        const Fit& fit = fits[number - 1].first();
        const auto isContext = [](const DiffLine& line) { return line.kind == DiffLine::Kind::Same; };
        while (isContext(passage.lines.constLast()) && !passage.endsLastLine)
            passage.lines.removeLast();
        if (fit.start + oldLinesOf(passage).size() > firstChanged)
            return tl::unexpected(Misfit{Phrase::tr("it overlaps another"), number - 1});
        firstChanged =
            fit.start + (std::find_if_not(passage.lines.cbegin(), passage.lines.cend(), isContext) -
                         passage.lines.cbegin());
        apply(text, passage, fit);
    }
    return text;
}

} // namespace arifos
