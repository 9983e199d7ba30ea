#include "engine/model/program.h"

#include "engine/base/decode.h"
#include "engine/base/json.h"
#include "engine/base/text.h"

#include <QStringEncoder>
#include <cctype>

namespace arifos {
namespace {

bool isFileOf(const QByteArray& text, const QByteArray& file)
{
    // Earlier releases took UTF-16 without a byte order mark, and stored it.
    for (const auto encoding : {QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
        if (QByteArray(QStringEncoder(encoding).encode(decodeUtf8(text))) == file)
            return true;
    }
    return decodeText(file).map([](const QString& read) { return read.toUtf8(); }) == text;
}

/// Node goes by these extensions.
QString kindOf(const QString& name)
{
    return QStringList{".mjs", ".cjs", ".mts", ".cts"}.contains(name.right(4)) ? name.right(3) : QString();
}

} // namespace

Program::Program(QByteArray text, const Language& language) : m_language(&language), m_text(std::move(text))
{
}

Expected<Program> Program::fromFile(const QString& name, const QByteArray& bytes, const Language& language)
{
    return decodeText(bytes).map([&](const QString& text) {
        Program program(text.toUtf8(), language);
        program.m_entry = name;
        if (program.m_text != bytes)
            program.m_encoded = bytes;
        return program;
    });
}

Program Program::ofChange(Project project, const Language& language)
{
    Program program({}, language);
    program.m_entry = ".";
    program.m_change.project = std::make_shared<Project>(std::move(project));
    return program.mixed({});
}

Program Program::mixed(Project::Mix mix) const
{
    if (project() == nullptr)
        return *this;
    Program program = *this;
    program.m_change.mix = project()->reduced(mix);
    program.m_modules.clear();
    for (const ChangedFile& file :
         program.mix() == Project::Mix() ? project()->files : QList<ChangedFile>()) {
        if (file.isSourceIn(language()))
            program.m_modules.insert(file.path, file.after.value_or(TreeFile()).content);
    }
    return program;
}

bool Program::OfChange::operator==(const OfChange& other) const
{
    const auto isSame = [](const ChangedFile& a, const ChangedFile& b) {
        return a.path == b.path && a.from == b.from && a.before == b.before;
    };
    return mix == other.mix &&
           (project == other.project ||
            (project && other.project && project->sha256 == other.project->sha256 &&
             project->base == other.project->base &&
             std::equal(project->files.begin(), project->files.end(), other.project->files.begin(),
                        other.project->files.end(), isSame)));
}

Expected<Program> Program::withModules(const Files& modules) const
{
    Program program = *this;
    program.m_modules = modules;
    // As in git, an empty folder is no part of a program.
    program.m_modules.removeIf([](Files::iterator file) { return isFolderPath(file.key()); });
    return checkPaths(modules.isEmpty() ? QStringList() : modules.keys() << entry()).map([&] {
        return program;
    });
}

Program Program::edited(const QByteArray& text, const Language& language) const
{
    Program program = *this;
    program.m_language = &language;
    if (text != m_text) {
        program.m_text = text;
        program.m_encoded.clear();
    }
    return program;
}

Program Program::edited(const QString& path, const QByteArray& text) const
{
    if (!m_modules.contains(path))
        return edited(text, language());
    Program program = *this;
    program.m_modules[path] = text;
    return program;
}

Program Program::inUtf8() const
{
    Program program = *this;
    program.m_encoded.clear();
    return program;
}

QString Program::lineAt(const Place& place) const
{
    const QByteArray text = textOf(place.file);
    qsizetype start = 0;
    for (int line = 1; line < place.line; ++line) {
        if ((start = text.indexOf('\n', start) + 1) == 0)
            return {};
    }
    return place.line > 0 ? decodeUtf8(text.mid(start, text.indexOf('\n', start) - start)) : QString();
}

Files Program::filesByPath() const
{
    Files all = m_modules;
    if (project() == nullptr)
        all.insert(entry(), bytes());
    return all;
}

QStringList Program::sources() const
{
    QStringList paths = m_modules.keys();
    paths.removeIf([this](const QString& path) { return !m_language->runs(path); });
    return QStringList(entry()) + paths;
}

Phrase Program::describe(const Place& place) const
{
    return m_modules.isEmpty() && project() == nullptr
               ? Phrase::tr("line %1").arg(place.line)
               : Phrase::tr("%1, line %2").arg(inertLine(place.file, 80), place.line);
}

QString Program::entry() const
{
    return m_entry.isEmpty() ? m_language->programPath().sliced(1) : m_entry;
}

QList<std::pair<QString, QByteArray>> Program::files() const
{
    const Files byPath = filesByPath();
    QList<std::pair<QString, QByteArray>> all(byPath.keyValueBegin(), byPath.keyValueEnd());
    std::sort(all.begin(), all.end(), [](auto& a, auto& b) { return a.first.toUtf8() < b.first.toUtf8(); });
    return all;
}

QString Program::sha256() const
{
    if (project() != nullptr)
        return project()->sha256;
    return m_modules.isEmpty() ? arifos::sha256(bytes()) : arifos::sha256(treeOfFiles(filesByPath()));
}

bool Program::isBlank() const
{
    return m_modules.isEmpty() && project() == nullptr &&
           std::all_of(m_text.begin(), m_text.end(), [](uchar byte) { return std::isspace(byte) != 0; });
}

bool Program::runsLike(const Program& other) const
{
    return m_language == other.m_language && m_text == other.m_text && m_modules == other.m_modules &&
           m_change == other.m_change &&
           (m_entry == other.m_entry ||
            (m_modules.isEmpty() ? kindOf(entry()) == kindOf(other.entry()) : entry() == other.entry()));
}

QJsonObject Program::toJson() const
{
    QJsonObject object{{"language", m_language->id}};
    addBytes(object, "code", m_text);
    if (project() != nullptr) {
        addAll(object, {{"project", project()->toJson()},
                        {"old_code", mix().hasOldCode},
                        {"old_tests", mix().hasOldTests}});
        return object;
    }
    if (!m_entry.isEmpty())
        object.insert("program_entry", m_entry);
    if (!m_encoded.isEmpty())
        object.insert("program_base64", QString(m_encoded.toBase64()));
    addFiles(object, "modules", m_modules);
    return object;
}

Expected<Program> Program::fromJson(const QJsonObject& object)
{
    if (const auto typed = bytesIn(object, "language"); !typed)
        return failure(typed.error());
    const auto language = languageNamed(object["language"].toString(python().id));
    if (!language)
        return failure(language.error());
    if (object["project"].isObject()) {
        return Project::fromJson(object["project"].toObject()).map([&](const Project& project) {
            return ofChange(project, **language)
                .mixed({object["old_code"].toBool(), object["old_tests"].toBool()});
        });
    }
    const auto text = bytesIn(object, "code");
    if (!text)
        return failure(text.error());
    Program program(*text, **language);
    program.m_entry = object["program_entry"].toString();
    program.m_encoded = QByteArray::fromBase64(object["program_base64"].toString().toLatin1());
    // The hash must not vouch for other bytes than those that run.
    if (!program.m_encoded.isEmpty() && !isFileOf(*text, program.m_encoded))
        return failure(Phrase::tr("\"program_base64\" is not the file that \"code\" came from."));
    return filesIn(object, "modules").and_then([&](const Files& modules) {
        return program.withModules(modules);
    });
}

} // namespace arifos
