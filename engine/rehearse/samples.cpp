#include "engine/rehearse/samples.h"

#include "engine/model/world.h"
#include "engine/rehearse/shape.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace arifos::rehearse {
namespace {

constexpr qsizetype kPatternsOfAFolder = 3;
constexpr int kMostKept = 40;
constexpr qsizetype kMaxElements = 20;
constexpr qsizetype kMaxColumns = 12;

QStringList allOf(const QRegularExpression& pattern, const QString& text)
{
    QStringList found;
    for (const auto& each : pattern.globalMatch(text))
        found += each.captured(each.lastCapturedIndex());
    found.removeDuplicates();
    return found;
}

/// How many files a cleanup seems to keep.
int countKept(const Script& script)
{
    static const QRegularExpression slice(R"(\[:-(\w+)\]|\[(\w+):\]|(?<!argv)\.slice\((?:0, *-)?(\w+)\))");
    const auto found = slice.match(script.text().contains("sort") ? script.text() : QString());
    const QString name = found.captured(found.lastCapturedIndex());
    const QString number =
        name.isEmpty() || name.front().isDigit()
            ? name
            : QRegularExpression(name + R"( *= *(\d+))", QRegularExpression::CaseInsensitiveOption)
                  .match(script.text())
                  .captured(1);
    return std::min(number.toInt(), kMostKept);
}

QString sampleTable(const Script& script)
{
    static const QRegularExpression column(R"re(\b(?:row|record|line|r)(?:\[|\.get\()["']([^"',]+)["'])re");
    const QStringList names = allOf(column, script.text()).mid(0, kMaxColumns);
    QStringList cells;
    for (const QString& name : names)
        cells += textForName(name).isEmpty() ? "1" : textForName(name);
    return names.isEmpty() ? "a,b,c\n1,1,1\n" : names.join(',') + '\n' + cells.join(',') + '\n';
}

QString sampleOptions(const Script& script)
{
    static const QRegularExpression read(
        R"re((?:\[|\.get(int|float|boolean)?\()["']([\w .-]+)["'](?:\]\[|\]\.get(int|float|boolean)?\(|, *)["']([\w.-]+)["'])re");
    QMap<QString, QMap<QString, QString>> sections;
    for (const auto& found : read.globalMatch(script.text())) {
        const bool isText = found.captured(1).isEmpty() && found.captured(3).isEmpty();
        sections[found.captured(2)][found.captured(4).toLower()] =
            isText ? sampleVariable(found.captured(4))["value"].toString("made-up") : "1";
    }
    QString text;
    for (const auto& [name, options] : sections.asKeyValueRange()) {
        text += '[' + name + "]\n";
        for (const auto& [key, value] : options.asKeyValueRange())
            text += key + " = " + value + '\n';
    }
    return text;
}

/// Each element that the program looks for holds all those that it looks for later.
QString sampleXml(const Script& script)
{
    static const QRegularExpression sought(
        R"re(\.(?:find|findall|findtext|iter|iterfind|getElementsByTagName)\(["']([\w./-]+)["'])re");
    static const QRegularExpression name(R"([A-Za-z_][\w-]*)");
    const QStringList tags = allOf(name, allOf(sought, script.text()).join(' ')).mid(0, kMaxElements);
    QString inner;
    QString leaves;
    for (auto tag = tags.crbegin(); tag != tags.crend(); ++tag) {
        const QString element = '<' + *tag + '>' + (textForName(*tag).isEmpty() ? "1" : textForName(*tag));
        inner = element + inner + "</" + *tag + '>' + leaves;
        leaves += element + "</" + *tag + '>';
    }
    return "<made-up>" + inner + "</made-up>\n";
}

/// In base64, with the one file made-up.txt. Empty for a name that is no archive's.
QString sampleArchive(const QString& name)
{
    if (name.endsWith(".zip"))
        return "UEsDBBQAAAAAAAAAL1iT1TIOCAAAAAgAAAALAAAAbWFkZS11cC50eHRtYWRlLXVwClBLAQIUAxQAAAAAAAAAL1iT1T"
               "IOCAAAAAgAAAALAAAAAAAAAAAAAACkAQAAAABtYWRlLXVwLnR4dFBLBQYAAAAAAQABADkAAAAxAAAAAAA=";
    if (name.endsWith(".tar.gz") || name.endsWith(".tgz"))
        return "H4sIAAAAAAACA+3RMQrCQBAF0Kk9hRdQZmUTzxPQMiC6AY/vRjt7BfG95sPwiw8zT6fzbrns273Fp2Q31vrM7j0zS0"
               "apw1DyeBjXe1n7sc34guXWpmufEv9pfv1/EwAAAAAAAAAAAPyUB5Dts0wAKAAA";
    return {};
}

/// With each element that the program looks for inside the one before it.
QString samplePage(const Script& script)
{
    static const QRegularExpression sought(
        R"re(\.(?:find|find_all|findAll|select|select_one)\(\s*(?:["'](\w*)([.#]?)([\w-]*)["'],? *)?(?:(?:attrs *= *)?\{?["']?(class|id)_?["']? *[=:] *["']([\w -]+))?)re");
    QString page = "<html><head><title>Made up</title></head><body><h1>Made up</h1><p>made up</p>";
    QString ends;
    auto all = sought.globalMatch(script.text());
    for (qsizetype count = 0; all.hasNext() && count < kMaxElements; ++count) {
        const auto found = all.next();
        const QString tag = found.captured(1).isEmpty() ? "div" : found.captured(1);
        page += QString(R"(<%1 class="%2" id="%2" href="%3" src="%3">)")
                    .arg(tag, found.captured(3) + found.captured(5), textForName("url"));
        ends.prepend("</" + tag + '>');
    }
    return page + "<a href=\"" + textForName("url") + "\">1</a>" + ends + "</body></html>\n";
}

} // namespace

QJsonObject sampleVariable(const QString& name)
{
    static const QRegularExpression number(
        "(?i)(?:^|_)(?:port|timeout|count|limit|days|size|retries|interval|id|seconds|threshold)(?:_|$)");
    static const QRegularExpression folder("(?i)(?:^|_)(?:dir|directory|folder|path|root)$");
    const QString plain = name.toLower().replace('_', '-');
    const bool isUrl = textForName(name).startsWith("https:");
    if (namesASecret(name) && !isUrl)
        return {{"secret", true}, {"made_up", true}};
    QString value = textForName(name).isEmpty() ? "made-up-" + plain : textForName(name);
    if (isUrl)
        value = "https://" + plain + ".example.test";
    else if (name.contains(number))
        value = "1";
    else if (name.contains(folder))
        value = "/srv/" + plain;
    return {{"value", value}, {"made_up", true}};
}

QJsonObject sampleFile(const QString& path, const Script& script)
{
    static const QRegularExpression plural("s?(?:\\.\\w+)?$");
    const QString suffix = QFileInfo(path).suffix();
    if (const QString archive = sampleArchive(path); !archive.isEmpty())
        return {{"base64", archive}, {"made_up", true}};
    QString text = textForName(path.section('/', -1).remove(plural));
    if (suffix == "csv" || (suffix.isEmpty() && script.text().contains("csv.")))
        text = sampleTable(script);
    else if (suffix == "xml")
        text = sampleXml(script);
    else if (QStringList{"ini", "cfg", "conf"}.contains(suffix) && script.text().contains("configparser"))
        text = sampleOptions(script);
    else
        text = (text.isEmpty() ? "made-up" : text) + '\n';
    return {{"text", text}, {"made_up", true}};
}

QString sampleOutput(const QString& command, const Script& script)
{
    const QString& text = script.text();
    if (command.startsWith("git describe"))
        return "v1.2.3\n";
    if (command.startsWith("git rev-list") && text.contains("--count"))
        return text.contains("--left-right") ? "0\t0\n" : "1\n";
    if (command.startsWith("git rev-parse") ||
        (command.startsWith("git branch") && text.contains("--show-current")))
        return "main\n";
    return {};
}

QJsonObject sampleDownload(const QString& url, const Script& script)
{
    static const QRegularExpression readsXml(R"(\b(?:ElementTree|minidom)\b)");
    if (const QString archive = sampleArchive(url); !archive.isEmpty())
        return {{"base64", archive}};
    return {{"text", script.text().contains(readsXml) ? sampleXml(script) : samplePage(script)}};
}

QJsonObject sampleHeaders(const Script& script)
{
    // The stand-ins give those of the content themselves, and a link would lead to a next page.
    static const QRegularExpression read(
        R"re((?i)\.headers(?:\[|\.get\()["'](?!content-|link["'])([\w-]+)["'](?!\] *=[^=]))re");
    QJsonObject headers;
    for (const QString& name : allOf(read, script.text()).mid(0, kMaxElements)) {
        const QString text = textForName(name.toLower() == "location" ? "url" : name);
        if (!name.contains("next", Qt::CaseInsensitive))
            headers.insert(name, text.isEmpty() ? "1" : text);
    }
    return headers;
}

QJsonObject sampleFolder(const QString& path, const Script& script)
{
    static const QRegularExpression pattern(
        R"re(["'/]([\w-]*\*[\w*.-]*\.\w+)["']|["'](\.[A-Za-z]\w{1,4})["']|\\(\.\w{2,4})\$)re");
    QStringList patterns = allOf(pattern, script.text()).mid(0, kPatternsOfAFolder);
    QList<std::pair<QString, QString>> kinds{{"old", "400d"}, {"new", "1h"}};
    for (int more = countKept(script); more > 1; --more)
        kinds.emplaceBack(QString("new%1").arg(more), QString("%1h").arg(more));
    QJsonObject files;
    static const QRegularExpression clearsFolders(
        R"((?s)(?:\.is_dir\(|\.isdir\(|isDirectory\().*(?:rmtree|recursive))");
    for (const auto& [stem, age] : script.text().contains(clearsFolders) ? kinds : decltype(kinds)())
        files.insert(path + '/' + stem + '/', QJsonObject{{"age", age}, {"made_up", true}});
    for (const QString& each : patterns.isEmpty() ? QStringList(".txt") : patterns) {
        for (const auto& [stem, age] : std::as_const(kinds)) {
            const QString name =
                path + '/' + QString(each.contains('*') ? each : '*' + each).replace('*', stem);
            QJsonObject file = sampleFile(name, script);
            file.insert("age", age);
            files.insert(name, file);
        }
    }
    return files;
}

QStringList sampleAnswers(const QString& question, const Place& place, const Script& script)
{
    static const QRegularExpression leaves("(?i)^(?:q|quit|exit|n|no|0|x|done|stop)$");
    static const QRegularExpression example(R"((?i)(?:e\.g\.?,?|example:?|default(?: is|:)?) +([^\s,)]+))");
    QStringList compared;
    for (const QJsonValue& each : script.comparedWithWhatIsReadAt(place))
        compared += each.toVariant().toString();
    const auto staying = std::find_if(compared.cbegin(), compared.cend(),
                                      [](auto& each) { return !each.contains(leaves) && !each.isEmpty(); });
    QStringList first{
        staying != compared.cend() ? *staying : QString(), example.match(question).captured(1),
        script.lineAt(place).contains(QRegularExpression(R"(\b(?:int|float|Number|parseInt)\()"))
            ? "1"
            : textForName(question),
        "1"};
    first.removeAll(QString());
    return first.first(1) + compared.filter(leaves).mid(0, 1);
}

} // namespace arifos::rehearse
