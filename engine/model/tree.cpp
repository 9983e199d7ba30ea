#include "engine/model/tree.h"

#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/policy/policy.h"

namespace arifos {
namespace {

constexpr std::array kModeNames{"plain", "executable", "link", "submodule"};

} // namespace

bool TreeFile::isText() const
{
    return isRegular() && Bytes{content.size()} <= kLargestProgram && !content.contains('\0');
}

QStringList TreeFile::rawLines() const
{
    QStringList lines;
    for (qsizetype start = isText() ? 0 : content.size(), end = 0; start < content.size(); start = end) {
        end = content.indexOf('\n', start) + 1;
        end = end == 0 ? content.size() : end;
        lines += QString::fromLatin1(content.constData() + start, end - start);
    }
    return lines;
}

Tree treeOfFiles(const Files& files)
{
    Tree tree;
    for (auto file = files.begin(); file != files.end(); ++file)
        tree.insert(file.key(), {*file});
    return tree;
}

QString listedName(const QString& path, const TreeFile& file)
{
    return file.mode == TreeFile::Mode::Plain ? path : path + '\\' + nameOf(file.mode);
}

QString sha256(const Tree& tree)
{
    QMap<QByteArray, QByteArray> lines;
    for (auto file = tree.begin(); file != tree.end(); ++file) {
        if (file->mode != TreeFile::Mode::InSubmodule)
            lines.insert(file.key().toUtf8(),
                         (sha256(file->content) + "  " + listedName(file.key(), *file) + '\n').toUtf8());
    }
    return sha256(lines.values().join());
}

QString nameOf(TreeFile::Mode mode)
{
    return kModeNames.at(static_cast<size_t>(mode) % kModeNames.size());
}

std::optional<TreeFile::Mode> modeNamed(const QString& name)
{
    return enumNamed<TreeFile::Mode>(kModeNames, name);
}

} // namespace arifos
