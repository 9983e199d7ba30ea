#pragma once

#include "engine/model/project.h"

class QJsonObject;

namespace arifos {

/// A line in one of a program's files. Line 0 is no place.
struct Place {
    QString file = {};
    int line = 0;

    friend bool operator==(const Place&, const Place&) = default;
    friend bool operator<(const Place& a, const Place& b)
    {
        return std::tie(a.file, a.line) < std::tie(b.file, b.line);
    }
};

/// What is reviewed and decided on: a language, files by name, and the one that is started.
class Program {
public:
    /// Text from a command, a reply or the editor. It runs byte for byte.
    Program(QByteArray text = {}, const Language& language = python());
    /// A file that is the program. What runs is its text, as UTF-8 without a byte order mark.
    static Expected<Program> fromFile(const QString& name, const QByteArray& bytes, const Language& language);

    /// A change to a repository. Its modules are the changed sources, and its entry is empty and no file.
    static Program ofChange(Project project, const Language& language);

    /// With other files beside the entry. Fails on a path that is not plain and relative, or is the entry's.
    [[nodiscard]] Expected<Program> withModules(const Files& modules) const;
    /// After an edit. An entry whose text is still the same keeps its encoding.
    [[nodiscard]] Program edited(const QByteArray& text, const Language& language) const;

    /// The same for any one of its files.
    [[nodiscard]] Program edited(const QString& path, const QByteArray& text) const;

    /// The entry as it runs, in the place of a file in another encoding.
    [[nodiscard]] Program inUtf8() const;

    /// The change with its code, its tests or both as they were before it. No line of that is watched.
    [[nodiscard]] Program mixed(Project::Mix mix) const;
    /// Null unless it is a change.
    [[nodiscard]] const Project* project() const { return m_change.project.get(); }
    [[nodiscard]] Project::Mix mix() const { return m_change.mix; }

    [[nodiscard]] const Language& language() const { return *m_language; }
    [[nodiscard]] QString entry() const;
    /// The entry as it runs, and as it is saved.
    [[nodiscard]] const QByteArray& text() const { return m_text; }
    [[nodiscard]] const QByteArray& bytes() const { return m_encoded.isEmpty() ? m_text : m_encoded; }
    [[nodiscard]] const Files& modules() const { return m_modules; }
    /// The entry and the modules, in byte order of their paths.
    [[nodiscard]] QList<std::pair<QString, QByteArray>> files() const;

    [[nodiscard]] Files filesByPath() const;
    /// The paths of the files that are in its language. The entry comes first.
    [[nodiscard]] QStringList sources() const;
    /// For any path that is no module's, the entry's text.
    [[nodiscard]] QByteArray textOf(const QString& path) const { return m_modules.value(path, m_text); }
    /// Without its end. Empty for no place.
    [[nodiscard]] QString lineAt(const Place& place) const;
    /// "line 3" or, where there are several files, "cart.py, line 3".
    [[nodiscard]] Phrase describe(const Place& place) const;
    /// What sha256sum prints for the one file. For several, the hash of all that it prints for them.
    [[nodiscard]] QString sha256() const;
    [[nodiscard]] bool isBlank() const;
    /// Whether a run of the one says all about the other.
    [[nodiscard]] bool runsLike(const Program& other) const;

    [[nodiscard]] QJsonObject toJson() const;
    static Expected<Program> fromJson(const QJsonObject& object);

    friend bool operator==(const Program&, const Program&) = default;

private:
    struct OfChange {
        std::shared_ptr<const Project> project;
        Project::Mix mix;

        /// By their files, whether or not the unchanged ones are at hand.
        bool operator==(const OfChange& other) const;
    };

    const Language* m_language;
    /// Empty for text that has no file.
    QString m_entry;
    QByteArray m_text;
    /// The file's bytes, where they differ from its text.
    QByteArray m_encoded;
    Files m_modules;
    OfChange m_change = {};
};

} // namespace arifos
