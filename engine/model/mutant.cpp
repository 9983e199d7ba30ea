#include "engine/model/mutant.h"

namespace arifos {
namespace {

QByteArray bytesAt(const QByteArray& text, const Mutant::Range& range)
{
    return text.mid(range.first, std::max(range.second - range.first, 0));
}

/// As in `return[a]`, a word may touch what is replaced.
QByteArray joined(const QByteArray& first, const QByteArray& second)
{
    const auto isOfWord = [](char byte) {
        return std::isalnum(static_cast<uchar>(byte)) != 0 || byte == '_';
    };
    const bool touch =
        !first.isEmpty() && !second.isEmpty() && isOfWord(first.back()) && isOfWord(second.front());
    return touch ? first + ' ' + second : first + second;
}

} // namespace

Place Mutant::placeIn(const Program& program) const
{
    return {file, static_cast<int>(program.textOf(file).left(whole.first).count('\n') + 1)};
}

std::pair<QByteArray, QByteArray> Mutant::linesIn(const Program& program) const
{
    const QByteArray source = program.textOf(file);
    const QByteArray changed = appliedTo(program).textOf(file);
    const qsizetype start = source.left(whole.first).lastIndexOf('\n') + 1;
    const qsizetype end = source.indexOf('\n', whole.second);
    const qsizetype after = end < 0 ? 0 : source.size() - end;
    return {source.chopped(after).mid(start).trimmed(), changed.chopped(after).mid(start).trimmed()};
}

Program Mutant::appliedTo(const Program& program) const
{
    const QByteArray source = program.textOf(file);
    const QByteArray inner = bytesAt(source, head) + text + bytesAt(source, tail);
    return program.edited(file,
                          joined(joined(source.left(whole.first), isBracketed ? '(' + inner + ')' : inner),
                                 source.mid(whole.second)));
}

} // namespace arifos
