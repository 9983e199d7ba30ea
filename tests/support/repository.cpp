#include "tests/support/repository.h"

#include "engine/base/files.h"
#include "engine/base/words.h"

#include <QDir>
#include <QJsonArray>

namespace arifos::test {
namespace {

QString newFolder()
{
    static int count = 0;
    return scratchFolder() + "/repository" + QString::number(++count);
}

} // namespace

TestRepository::TestRepository(const Files& files) : folder(newFolder())
{
    QDir().mkpath(folder);
    write(files);
    run("git init -qb main && git config user.name tester && git config user.email tester@example.org");
    commit();
}

void TestRepository::write(const Files& files) const
{
    for (auto each = files.begin(); each != files.end(); ++each) {
        QFile file(folder + '/' + each.key());
        QDir().mkpath(QFileInfo(file).path());
        if (each->isNull())
            file.remove();
        else if (!file.open(QIODevice::WriteOnly) || file.write(*each) != each->size())
            qFatal("Cannot write %s", qPrintable(file.fileName()));
    }
}

QByteArray TestRepository::read(const QString& path) const
{
    return readFile(folder + '/' + path, kLargestProgram.count).value_or(QByteArray());
}

Finished TestRepository::run(const QString& script) const
{
    return shell("cd " + shellQuoted({folder}) + " && " + script);
}

QJsonObject TestRepository::review(const QStringList& options) const
{
    return sandbox(QStringList{"review", folder, "--json"} + options).record();
}

QString codesIn(const QJsonObject& review)
{
    QStringList codes;
    for (const QJsonValue reason : review["assessment"]["reasons"].toArray())
        codes += reason["code"].toString();
    codes.removeDuplicates();
    return review.contains("error")
               ? review["error"].toString()
               : (review["assessment"]["colour"].toString() + ": " + codes.join(' ')).trimmed();
}

} // namespace arifos::test
