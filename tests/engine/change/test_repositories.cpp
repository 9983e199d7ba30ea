#include "engine/change/changes.h"
#include "engine/change/repository.h"
#include "engine/review/change_survey.h"
#include "tests/support/repository.h"

using namespace arifos;
using namespace arifos::test;

namespace {

/// "created a, deleted b", or why there is no change.
QString changeIn(const TestRepository& repository, const QString& base = "HEAD")
{
    const auto change = readChange({repository.folder, base});
    QStringList files;
    for (const ChangedFile& file : change ? change->project()->files : QList<ChangedFile>())
        files += file.change() + ' ' + file.path;
    return change ? files.join(", ") : change.error().message.english();
}

} // namespace

class TestRepositories : public QObject {
    Q_OBJECT

private slots:
    void theWorkingTreeIsWhatACommitWouldHold()
    {
        const TestRepository inner({{"lib.py", "x = 1\n"}});
        const TestRepository repository({{"a.py", "a\n"},
                                         {"gone.py", "gone\n"},
                                         {".gitignore", "*.log\nbuild/\n"},
                                         {".gitattributes", "*.txt text\n"}});
        repository.run("git -c protocol.file.allow=always submodule -q add " + inner.folder +
                       " vendor && mkdir build && echo kept > build/kept && git add -f build/kept");
        repository.commit();
        repository.write({{"a.py", "b\n"},
                          {"gone.py", {}},
                          {"new/n é.py", "new\n"},
                          {"x.log", "no"},
                          {"build/made", "no"},
                          {"build/kept", "changed\n"},
                          {"dos.txt", "a\r\nb\r\n"},
                          {"blob", QByteArray("\0\r\n", 3)}});
        repository.run("ln -s /etc/passwd link && mkfifo pipe && chmod +x a.py && git update-index "
                       "--assume-unchanged build/kept");
        QCOMPARE(changeIn(repository), "modified a.py, created blob, modified build/kept, created dos.txt, "
                                       "deleted gone.py, created link, created new/n é.py");

        const Program change = readChange({repository.folder, "HEAD"}).value();
        const Project& project = *change.project();
        QCOMPARE(project.tree({})["link"].content, "/etc/passwd");
        QCOMPARE(project.tree({})["vendor/lib.py"].content, "x = 1\n");
        const QString patch =
            scratchFile("all.patch", patchBetween(project.tree({true, true}), project.tree({})).value());
        repository.run("git update-index --no-assume-unchanged build/kept");
        repository.commit();
        const Repository opened = Repository::open(repository.folder).value();
        QCOMPARE(sha256(opened.treeAt("HEAD").value()), change.sha256());

        const Finished applied =
            repository.run("git checkout -q HEAD~1 && git apply --index " + patch + " && git write-tree");
        QCOMPARE(applied.out + applied.err, repository.run("git rev-parse main^{tree}").out);
    }

    void nothingThatItConfiguresRuns()
    {
        Files files = shop::files();
        files.insert(".gitattributes", "* filter=own diff=own\n");
        const TestRepository repository(files);
        const QString mark = scratchFolder() + "/ran";
        const QString hook = scratchFile("hook", "#!/bin/sh\ntouch " + mark.toUtf8() + "\ncat\n", true);
        for (const QString key : {"filter.own.clean", "filter.own.smudge", "diff.own.textconv",
                                  "diff.external", "core.fsmonitor"})
            repository.run("git config " + key + ' ' + hook);
        repository.write(shop::fix());
        const QString listing = "find . -printf '%p %T@ %s\\n' | sort";
        const QByteArray before = repository.run(listing).out;
        QCOMPARE(codesIn(repository.review()), "green:");
        QVERIFY(!QFileInfo::exists(mark));
        QCOMPARE(repository.run(listing).out, before);
        // The same configuration does make git run it.
        repository.run("git status </dev/null");
        QVERIFY(QFileInfo::exists(mark));
    }

    void nothingOfTheHostGetsIn()
    {
        const QString secret = scratchFile("secret.py", "KEY = 'host'\n");
        const QByteArray prying = "import os\ndef test_blind():\n    for path in ('.env', 'ignored', 'link', "
                                  "'.up/secret.py', '/site-packages/secret.py'):\n        assert not "
                                  "os.path.exists(path), path\n    assert open('near').read() == 'here'\n";
        const TestRepository repository(
            {{"test_blind.py", prying}, {".gitignore", "ignored\n"}, {"here", "here"}});
        repository.run("ln -s " + secret + " link && ln -s .. .up && ln -s here near");
        repository.commit();
        repository.run("mkdir -p .venv/lib/python3.11 && ln -s " + scratchFolder() +
                       " .venv/lib/python3.11/site-packages");
        repository.write({{".env", "KEY=1"}, {"ignored", "1"}, {"README.md", "new\n"}});
        const QJsonObject review = repository.review();
        QCOMPARE(review["change"]["passed"], 1);

        repository.run("git config core.worktree " + scratchFolder());
        VERIFY_CONTAINS(changeIn(repository), "is not the top of its repository");
    }

    void whatCannotBeReadIsNamed()
    {
        const TestRepository repository(shop::files());
        VERIFY_CONTAINS(changeIn(repository), "Nothing in ");
        VERIFY_CONTAINS(changeIn(repository, "nowhere"), "has no revision \"nowhere\"");
        VERIFY_CONTAINS(readChange({repository.folder + "/tests", "HEAD"}).error().message, "is not the top");
        VERIFY_CONTAINS(readChange({scratchFolder(), "HEAD"}).error().message, "is not the working tree");
        repository.run("truncate -s 257M large");
        VERIFY_CONTAINS(changeIn(repository), "is too large");
        repository.run("rm large && seq 20000 | xargs touch");
        VERIFY_CONTAINS(changeIn(repository), "is too large");
    }

    void aProjectMayHaveMoreFilesThanARunMayMake()
    {
        const TestRepository repository(shop::files());
        repository.run("mkdir many && cd many && seq 5000 | xargs touch");
        repository.commit();
        repository.write(shop::fix());
        QCOMPARE(codesIn(repository.review()), "green:");
        repository.write(
            {{"tests/test_flood.py",
              "def test_flood():\n    for n in range(5000):\n        open(f'/tmp/{n}', 'w').close()\n"}});
        QCOMPARE(repository.review()["verdict"], "tmp_limit");
    }

    void theChoicesAreThoseThatItHas()
    {
        const TestRepository repository(shop::files());
        QCOMPARE(changesOnOffer(repository.folder)->size(), 0);
        repository.run("git checkout -qb work && echo 1 > first");
        repository.commit();
        repository.run("git checkout -q main && echo 2 > elsewhere && git add -A && git commit -qm other && "
                       "git checkout -q work && echo 3 > second");
        QStringList changed;
        for (const auto choices = changesOnOffer(repository.folder); const ChangeChoice& choice : *choices)
            changed += readChange(choice)->project()->files.last().path +
                       QString::number(readChange(choice)->project()->files.size());
        QCOMPARE(changed.join(' '), "second1 first1 second2");
    }

    void aStoredChangeRunsOnlyWithItsVeryFiles()
    {
        Files files = shop::files();
        files.insert("other.txt", "1\n");
        const TestRepository repository(files);
        repository.write(shop::fix());
        const Program change = readChange({repository.folder, "HEAD"}).value();
        const Program stored = Program::fromJson(change.toJson()).value();
        QVERIFY(stored == change);
        VERIFY_CONTAINS(execute({.program = stored}).summary, "no longer has the files");
        repository.write({{"other.txt", "2\n"}, {"shop.py", {}}});
        QVERIFY(withUnchangedFiles(stored).project()->tree({}) == change.project()->tree({}));
        repository.run("rm -rf .git");
        QVERIFY(!withUnchangedFiles(stored).project()->unchanged);
    }

    void newDependenciesAreNamed_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QByteArray>("text");
        const auto add = [](const char* path, const QByteArray& text) {
            QTest::newRow(text.simplified().left(30)) << path << text;
        };
        add("requirements-dev.txt", "old==1  # pinned\n$fresh>=2\n");
        add("pyproject.toml", "[project]\nname = \"shop\"\ndependencies = [\n  \"old[extra]>=1\",\n$  "
                              "\"fresh; python_version < '3.9'\",\n]\nkeywords = [\n$  \"word\",\n]\n");
        add("pyproject.toml", "[project.optional-dependencies]\ntest = [\"old\"]\n$docs = "
                              "[\"fresh\"]\n[tool.x]\n$y = [\"z\"]\n");
        add("pyproject.toml",
            "[tool.poetry.dependencies]\nold = \"^1\"\n$fresh = {version = \"2\", extras = [\"x\"]}\n");
        add("setup.cfg", "[options]\ninstall_requires =\n    old\n$    fresh>=1\npackages =\n$    word\n");
        add("setup.py", "setup(\n    install_requires=[\n        'old',\n$        'fresh',\n    ],\n$    "
                        "name='word',\n)\n");
        add("package.json", "{\"devDependencies\": {\n$\"fresh\": \"1\",\n\"old\": \"1\"}}");
    }

    /// A line that starts with $ is a new one.
    void newDependenciesAreNamed()
    {
        QFETCH(const QString, path);
        QFETCH(const QByteArray, text);
        const QByteArray before = QString(text).remove(QRegularExpression("\\$.*\n")).toUtf8();
        const Project project =
            Project::between({{path, {before}}}, {{path, {QByteArray(text).replace("$", "")}}}, {}, {});
        QStringList names;
        for (const auto& dependency : surveyChange(Program::ofChange(project, python())).dependencies)
            names += dependency.name;
        QCOMPARE(names.join(' '), "fresh");
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestRepositories)
#include "test_repositories.moc"

#include <QRegularExpression>
