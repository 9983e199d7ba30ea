#pragma once

#include "engine/policy/policy.h"

#include <QList>

#include <functional>

namespace arifos {

/// Which kernel limit stands for the policy's memory.
enum class MemoryLimitKind {
    AddressSpace,
    /// For an interpreter that reserves far more address space than it uses.
    Data,
};

/// The third-party packages that a policy lets through.
struct PackageSet {
    /// Host files and folders to show.
    QStringList paths;
    /// Where the interpreter looks for them.
    QStringList searchPath;
    /// What the program may import.
    QStringList importNames;
    /// The names that were asked for, and are not installed.
    QStringList missing;
    /// What they need to be told, in the environment.
    QMap<QString, QString> environment;
    /// How the paths start that they read for their own ends, such as fonts.
    QStringList lookUps;
    /// The folder in /tmp in which they keep a cache while they load. Empty without one.
    QString cache;
};

/// Starts the line with a call's value, and so sets it apart from what the program itself prints.
inline constexpr const char* kValueMark = "\u21D2 ";

/// All that differs between languages. The other half of each is its guest, in resources/guest/<id>/.
struct Language {
    /// As in policies, records and --lang.
    QString id;
    /// For people, and the name of its KSyntaxHighlighting definition.
    QString title;
    /// Other names that it goes by.
    QStringList aliases;
    /// The first one is that of the program and the guest inside the jail.
    QStringList extensions;
    /// The one that it is translated to, whose jail, guest and part of a policy it has. Null if it runs as it
    /// is.
    const Language* translatedTo = nullptr;
    /// The Debian package that holds the interpreter.
    QString package;

    /// Options that go between the interpreter and the guest script.
    std::function<QStringList(const Policy&)> interpreterOptions;
    QMap<QString, QString> environment;
    /// For the interpreter as it starts. The program does not see them.
    QMap<QString, QString> startEnvironment;
    /// Resources that the guest's boot script loads, in order.
    QStringList guestParts;

    Bytes leastMemory;
    MemoryLimitKind memoryLimit = MemoryLimitKind::AddressSpace;
    /// The most that it maps for compiled code as it starts, and again for each thread. Only with
    /// MemoryLimitKind::Data, which counts all of that although next to none is used.
    Bytes largestCodeRange;
    /// How many threads the interpreter may start for itself, before it has the program.
    int helperThreads = 0;
    /// What the interpreter prints when it aborts for want of memory.
    QList<QByteArray> outOfMemoryAborts;
    /// A regular expression for what the standard library prints of a failed test or assertion while the
    /// program goes on. Its first group is the line to quote.
    QString failedTestReport;

    /// Wildcards, below an installation prefix, for the folders of third-party packages.
    QStringList packageFolders;
    /// Entries of those folders that are parts of the interpreter itself.
    QStringList ownPackages;
    /// Wildcards, below a project's folder, for its own packages; and where the jail shows those.
    QStringList projectPackages;
    QString projectPackagesAt;
    /// The files that make a folder a package, and a regular expression for a test runner's options in one.
    QStringList manifests;
    QString namesTestRunner;
    /// The command that installs the package %1 for an interpreter.
    std::function<QString(const QString& interpreter)> installCommand;
    /// Finds packages for an interpreter, with those that they require.
    std::function<PackageSet(const QString& interpreter, const QStringList& names)> findPackages;
    /// How paths in the standard library start, below an installation prefix.
    QStringList libraryStems;

    /// Enough of the syntax to tell code from strings and comments.
    QString lineComment;
    /// The marks that open and close whatever may span lines.
    QList<std::pair<QString, QString>> longSpans;
    bool hasRegexLiterals = false;
    QStringList keywords;
    /// A regular expression for a line that is a statement beyond doubt.
    QString sureStatement;
    /// A regular expression for lines that are typical of this language and not of the others.
    QString typicalText;
    /// A regular expression for the end of a line after which the editor indents.
    QString blockOpener;
    /// A regular expression for a line of a traceback. Its groups are the path and the line.
    QString tracebackLine;

    /// Lines that print a line feed, kValueMark and the value of the expression that takes the place of %1.
    QString printValue;
    /// A regular expression for the start of a line that is no expression, or that prints by itself.
    QString statementStart;
    /// A regular expression whose first group that matches names a function or class at the top level.
    QString definition;
    /// One way to write tests. Both are regular expressions.
    struct TestStyle {
        /// For the line that begins a test. Its first group, if it has one, is a name that can be called.
        QString definition;
        /// For what has a program run such tests by itself.
        QString runner;
    };
    QList<TestStyle> testStyles;
    /// A regular expression for a call of what only a test runner defines. Empty without such a thing.
    QString testGlobals;
    /// What tests may import although no policy allows it.
    QByteArrayList testLibraries;
    /// The package of the host's that runs them. Empty where the guest does.
    QByteArray testRunner;
    /// Regular expressions for the first line of a statement, by which a test is taken to another program.
    struct TestParts {
        /// The first group is the name. A suite's body holds tests.
        QString test;
        QString suite;
        /// What runs around each test.
        QString hook;
        /// The first group is the name that a plain assignment binds.
        QString constant;
        /// Its groups are "module", and "whole" or "names" for what it binds.
        QString import;
        /// Anywhere in a test: what lets it pass without its checks.
        QString wayOut;
        /// No regular expressions: they bind the name %1 to the entry itself, and to what %2 names.
        QString ownModule;
        QString alias;
    } testParts;
    /// A regular expression for what marks a file as the one to start.
    QString mainGuard;
    /// A regular expression for a use of the program's arguments.
    QString readsArguments;
    /// The same for its standard input.
    QString readsInput;
    /// The same for the clock, and for the system's randomness, which no seed reaches.
    QString readsClock;
    QString drawsEntropy;
    /// A regular expression for the first line that the interpreter prints of an uncaught error.
    QString startsUncaught;
    /// What has a stand-in, by the names that a policy bans it by.
    QStringList stoodInFor;
    /// Modules below a banned one that do none of what it is banned for, each with all the others there.
    QMap<QString, QStringList> harmlessModules;
    /// Expressions that show what a call does besides giving a value, by the guest's word for that. They take
    /// the callee and the arguments or, for "object", the object, the method and the arguments.
    QMap<QString, QString> callForms;
    /// The words for nothing, for true and for false.
    QStringList constants;
    /// Whether tuples and sets have literals, a whole float needs its ".0", and an object no "new".
    bool hasPythonLiterals = false;
    /// A regular expression for the start of a method, whose name is its first group.
    QString method;

    [[nodiscard]] const Language& runtime() const { return translatedTo != nullptr ? *translatedTo : *this; }
    /// Whether a program in it runs that file as code.
    [[nodiscard]] bool runs(const QString& path) const;
    /// Those of the policy that are in force.
    [[nodiscard]] QStringList bansOf(const Policy& policy) const;
    /// The program's path inside the jail.
    [[nodiscard]] QString programPath() const { return "/program." + extensions.first(); }
};

const Language& python();
const Language& javascript();
const Language& typescript();
const QList<const Language*>& languages();
/// Those that have a jail of their own.
const QList<const Language*>& runtimes();

/// By id or alias, in any case.
Expected<const Language*> languageNamed(const QString& name);
/// Null when the extension says nothing, and for a file that only declares types.
const Language* languageOfFile(const QString& path);
/// The language that `text` most resembles; Python when it resembles none.
const Language& languageOfText(const QString& text);

} // namespace arifos
