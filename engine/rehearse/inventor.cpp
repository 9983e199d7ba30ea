#include "engine/rehearse/inventor.h"

#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/rehearse/arguments.h"
#include "engine/rehearse/samples.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace arifos::rehearse {
namespace {

constexpr qsizetype kMaxSources = 100;
constexpr qsizetype kMaxFiles = 200;
constexpr qsizetype kValuesOfAName = 5;
constexpr qsizetype kColumns = 6;
constexpr int kLargeNumber = 1'000'000;

const QString kWholeText = ".text";
/// A page has it too.
const QString kUsualText = "made up";
const QStringList kOfEveryJail{"HOME", "LANG", "PATH", "PWD", "USER"};

QString partOfWorld(const Act& act)
{
    return act.kind == Act::Kind::Http ? "http" : "commands";
}

QList<QJsonValue> valuesNear(const QList<QJsonValue>& literals, const QJsonValue& usual)
{
    QList<QJsonValue> values;
    if (usual.isBool() || usual.isArray() || usual.isObject())
        return {usual.isBool()    ? QJsonValue(!usual.toBool())
                : usual.isArray() ? QJsonValue(QJsonArray())
                                  : QJsonValue()};
    if (usual.isString() &&
        std::none_of(literals.begin(), literals.end(), std::mem_fn(&QJsonValue::isString)))
        values += QJsonValue();
    for (const QJsonValue& each : literals) {
        if (each.isDouble())
            values << each.toDouble() + 1 << each << each.toDouble() - 1;
        else if (!usual.isDouble())
            values += each;
    }
    if (usual.isDouble())
        values << kLargeNumber << 0;
    else if (values.contains(usual) || usual.isNull())
        values += "made-up-other";
    values.removeAll(usual);
    return values.mid(0, kValuesOfAName);
}

std::optional<QJsonValue> pinned(const QList<Pin>& pins, Pin::Kind kind, const QString& name = {})
{
    const auto found = std::find_if(pins.rbegin(), pins.rend(),
                                    [&](auto& pin) { return pin.kind == kind && pin.name == name; });
    return found == pins.rend() ? std::nullopt : std::optional(found->value);
}

QJsonObject refusalWith(const QJsonValue& status, const QJsonObject& headers)
{
    QJsonObject reply{{"status", status}, {"json", QJsonObject{{"message", kUsualText}}}};
    if (!headers.isEmpty())
        reply.insert("headers", headers);
    return reply;
}

/// Every call gets the failure that is answered by the same rule as the one that it names.
void addFailure(QMap<QString, QJsonArray>& rules, const Pin& pin)
{
    const bool isHttp = pin.value["exit"].isUndefined();
    for (auto&& rule : rules[isHttp ? "http" : "commands"]) {
        const QString match = rule.toObject().value("match").toString();
        if (!matchesPattern(match, !isHttp || match.contains('?') ? pin.name : pin.name.section('?', 0, 0)))
            continue;
        QJsonObject failed = isHttp ? QJsonObject{{"replies", QJsonArray{pin.value}}} : pin.value.toObject();
        addAll(failed, {{"match", match}, {"made_up", true}});
        rule = failed;
        return;
    }
}

} // namespace

QString patternFor(const Act& act)
{
    static const QRegularExpression numbered(R"((?<![:/]/)(?<=/)(?!v\d+(?:/|$))[^/]*\d[^/]*)");
    static const QRegularExpression firstWords(R"(^\S+(?: [a-z][a-z-]*(?= |$)){0,2})");
    if (act.kind == Act::Kind::Http)
        return act.text().section('?', 0, 0).replace(numbered, "*");
    const QString start = firstWords.match(act.target).captured();
    return start == act.target ? start : start + " *";
}

Phrase Pin::sentence() const
{
    const QString shown = inertLine(
        decodeUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1)), 60);
    switch (kind) {
    case Kind::Answer:
        return Phrase::tr("the answer is %1").arg(shown);
    case Kind::Status:
        return Phrase::tr("the status is %1").arg(shown);
    case Kind::Output:
        return Phrase::tr("a command prints %1").arg(shown);
    case Kind::Arguments:
        return value.toArray().isEmpty() ? Phrase::tr("there is no argument")
                                         : Phrase::tr("the arguments are %1").arg(shown);
    case Kind::Failure:
        return Phrase::tr("%1 gives %2").arg(inertLine(name.section('?', 0, 0), 80), failure());
    case Kind::Variable:
    case Kind::Field:
        break;
    }
    return value.isUndefined() || (kind == Kind::Variable && value.isNull())
               ? Phrase::tr("`%1` is not set").arg(name)
               : Phrase::tr("`%1` is %2").arg(name, shown);
}

Phrase Pin::failure() const
{
    if (value["error"].isString())
        return value["error"] == "timeout" ? Phrase::tr("a timeout") : Phrase::tr("a refusal");
    return value["exit"].isDouble() ? Phrase::tr("exit 1") : Phrase::tr("a %1").arg(value["status"].toInt());
}

Inventor::Inventor(const RunRequest& request)
    : m_given(request.trial.world.toJson()), m_start{.input = request.trial.input,
                                                     .arguments = request.trial.arguments,
                                                     .files = request.trial.files},
      m_script(request.program), m_headers(sampleHeaders(m_script))
{
    if (m_start.arguments.isEmpty() && request.policy.files)
        m_arguments = sampleArguments(m_script);
    // Each would otherwise take a run of its own to find.
    for (const QString& name : m_script.variablesNeeded()) {
        if (!kOfEveryJail.contains(name) && !request.policy.env.contains(name) && !name.front().isDigit())
            m_variables.insert(name, sampleVariable(name));
    }
}

Inventor::Source* Inventor::sourceOf(const Act& act, const RunRecord& record)
{
    QString match = act.target;
    if (act.isCall())
        match =
            act.rule < 0
                ? patternFor(act)
                : record.request.trial.world.toJson().value(partOfWorld(act))[act.rule]["match"].toString();
    const auto known = std::find_if(m_sources.begin(), m_sources.end(),
                                    [&](auto& each) { return each.kind == act.kind && each.match == match; });
    if (known != m_sources.end())
        return &*known;
    return act.isUnanswered && m_sources.size() < kMaxSources
               ? &m_sources.emplaceBack(Source{act.kind, match})
               : nullptr;
}

void Inventor::addPath(const QString& path, bool isFolder)
{
    const QStringList known = m_files.keys();
    const auto clashes = [&](const QString& each) {
        return !each.endsWith('/') &&
               (each == path || path.startsWith(each + '/') || each.startsWith(path + '/'));
    };
    if (!isPathOfAWorld(path) || m_files.size() >= kMaxFiles ||
        std::any_of(known.begin(), known.end(), clashes) || (!isFolder && m_files.contains(path + '/')))
        return;
    addAll(m_files,
           isFolder ? sampleFolder(path, m_script) : QJsonObject{{path, sampleFile(path, m_script)}});
    // JSON is YAML too.
    static const QRegularExpression holdsData(R"(\.(?:json|ya?ml)$)");
    if (!isFolder && path.contains(holdsData) && m_sources.size() < kMaxSources)
        m_sources += {Act::Kind::Read, path};
}

void Inventor::learnFrom(const Act& act, const RunRecord& record)
{
    using enum Act::Kind;
    static const QRegularExpression variable(R"(\A[A-Za-z_]\w*\z)");
    const auto isAsked = [&](const Question& each) { return each.match == act.target; };
    // The jail has these folders itself, and they take no new file.
    static const QRegularExpression inJailsFolder(R"(\A(?:/etc)?/[^/]+\z)");
    if (act.kind == Write && act.target.contains(inJailsFolder) && act.method != "folder") {
        addPath(act.target, false);
    } else if (act.kind == Write && (act.isUnanswered || act.target.startsWith('/'))) {
        const QString folder =
            (act.target.lastIndexOf('/') > 0 ? act.target.section('/', 0, -2) : act.target) + '/';
        if (isPathOfAWorld(folder) && m_files.size() < kMaxFiles && !m_files.contains(folder.chopped(1)))
            m_files.insert(folder, QJsonObject{{"made_up", true}});
    } else if (!act.isUnanswered) {
        return;
    } else if (act.isCall()) {
        sourceOf(act, record);
    } else if (act.kind == Environment && act.target.contains(variable) &&
               !m_variables.contains(act.target)) {
        m_variables.insert(act.target,
                           m_script.hasDefaultFor(act.target) ? QJsonObject() : sampleVariable(act.target));
    } else if (act.method == "input") {
        if (m_start.input.isEmpty() && m_questions.size() < kMaxSources &&
            std::none_of(m_questions.cbegin(), m_questions.cend(), isAsked))
            m_questions += {act.target, act.place, sampleAnswers(act.target, act.place, m_script)};
    } else if (act.kind == Read || act.kind == Delete) {
        addPath(act.target, act.method == "folder");
    }
}

bool Inventor::learn(const RunRecord& record)
{
    static const QRegularExpression isInTheWay(R"((?i)lock|\.pid$|(?:^|/)\.)");
    const auto size = [this] {
        return m_sources.size() + m_questions.size() + m_variables.size() + m_files.size();
    };
    const qsizetype before = size();
    const Transcript& transcript = record.trace.transcript;
    for (const Act& act : transcript.acts)
        learnFrom(act, record);
    for (const QString& path : transcript.sought) {
        const auto makesIt = [&](const Act& act) {
            return act.kind == Act::Kind::Write && isWithin(act.target, path);
        };
        if (!path.contains(isInTheWay) &&
            std::none_of(transcript.acts.begin(), transcript.acts.end(), makesIt))
            addPath(path, !path.section('/', -1).contains('.'));
    }
    bool hasRead = false;
    for (const UseOfReply& reading : transcript.readings) {
        if (Source* source = sourceOf(transcript.acts[reading.act], record))
            hasRead |= source->shape.learn(reading.path, reading.use);
    }
    return hasRead || size() > before;
}

QJsonObject Inventor::ruleOf(const Source& source, const QList<Pin>& pins, bool isOpen) const
{
    Shape::Making making{m_script, {}, isOpen};
    for (const Pin& pin : pins) {
        if (pin.kind == Pin::Kind::Field)
            making.pins.insert(pin.name, pin.value);
    }
    const bool isJson =
        source.shape.isRead() || source.kind == Act::Kind::Read || (isOpen && source.kind == Act::Kind::Http);
    const QJsonValue first = source.shape.make(making);
    QJsonObject rule{{"made_up", true}};
    if (source.kind != Act::Kind::Read)
        rule.insert("match", source.match);
    if (source.kind != Act::Kind::Http) {
        rule.insert(isJson ? "json" : "stdout",
                    isJson ? first
                           : pinned(pins, Pin::Kind::Output).value_or(sampleOutput(source.match, m_script)));
        return rule;
    }
    making.isRepeat = true;
    const auto reply = [&](const QJsonValue& json) {
        QJsonObject made{
            {isJson ? "json" : "text", isJson ? json : making.pins.value(kWholeText, kUsualText)}};
        if (!isJson && source.match.startsWith("GET ") && !making.pins.contains(kWholeText))
            made = sampleDownload(source.match, m_script);
        made.insert("status", 200);
        if (!m_headers.isEmpty())
            made.insert("headers", m_headers);
        return made;
    };
    QJsonArray replies{reply(first)};
    if (const QJsonObject again = reply(source.shape.make(making)); again != replies.first())
        replies += again;
    if (const auto status = pinned(pins, Pin::Kind::Status))
        replies.prepend(refusalWith(*status, m_headers));
    rule.insert("replies", replies);
    return rule;
}

World Inventor::world(const QList<Pin>& pins, bool isOpen) const
{
    QMap<QString, QJsonArray> rules;
    for (const char* part : {"http", "commands", "input"})
        rules.insert(part, m_given[part].toArray());
    QJsonObject files = m_files;
    QList<Source> sources = m_sources;
    // The first match wins, so the narrowest goes first.
    std::stable_sort(sources.begin(), sources.end(),
                     [](auto& a, auto& b) { return a.match.size() > b.match.size(); });
    for (const Source& source : std::as_const(sources)) {
        if (source.kind == Act::Kind::Read)
            files.insert(source.match, ruleOf(source, pins, isOpen));
        else
            rules[partOfWorld({source.kind})] += ruleOf(source, pins, isOpen);
    }
    for (const Pin& pin : pins) {
        if (pin.kind == Pin::Kind::Failure)
            addFailure(rules, pin);
    }
    for (const Question& question : m_questions) {
        QJsonArray answers = QJsonArray::fromStringList(question.answers);
        if (const auto answer = pinned(pins, Pin::Kind::Answer, question.match))
            answers.prepend(*answer);
        rules["input"] += QJsonObject{{"match", question.match}, {"replies", answers}, {"made_up", true}};
    }
    QJsonObject variables;
    for (auto each = m_variables.begin(); each != m_variables.end(); ++each) {
        const auto value = pinned(pins, Pin::Kind::Variable, each.key());
        if (value ? !value->isNull() : !each->isEmpty())
            variables.insert(each.key(), value ? QJsonObject{{"value", *value}, {"made_up", true}} : *each);
    }
    addAll(variables, m_given["env"].toObject());
    addAll(files, m_given["files"].toObject());
    return World::fromJson(QJsonObject{{"http", rules["http"]},
                                       {"commands", rules["commands"]},
                                       {"input", rules["input"]},
                                       {"env", variables},
                                       {"files", files}})
        .value_or(World::fromJson(m_given).value_or(World()));
}

Case Inventor::trial(const QList<Pin>& pins, bool isOpen) const
{
    Case trial = m_start;
    const auto words = pinned(pins, Pin::Kind::Arguments);
    trial.arguments = words ? words->toVariant().toStringList() : m_arguments.value(0, trial.arguments);
    trial.world = world(pins, isOpen);
    return trial;
}

QList<Pin> Inventor::failuresOf(const Act& act) const
{
    const auto giving = [&](const QJsonObject& reply) { return Pin{Pin::Kind::Failure, act.text(), reply}; };
    if (act.kind == Act::Kind::Command)
        return {giving({{"exit", 1}})};
    QList<Pin> pins{giving(refusalWith(500, m_headers)), giving({{"error", "timeout"}})};
    if (m_script.text().contains("429"))
        pins += giving(refusalWith(429, m_headers));
    if (m_script.text().contains("Connect") || m_script.text().contains("ECONN"))
        pins += giving({{"error", "refused"}});
    return pins;
}

QList<Pin> Inventor::argumentsToTry() const
{
    QList<Pin> pins;
    for (const QStringList& words : m_arguments.mid(1))
        pins += {Pin::Kind::Arguments, {}, QJsonArray::fromStringList(words)};
    return pins;
}

Fields Inventor::fields() const
{
    Fields all{{kWholeText, kUsualText}};
    for (const Source& source : m_sources)
        source.shape.list(m_script, all);
    return all;
}

QList<Pin> Inventor::pinsFor(const Condition& condition) const
{
    const auto mentions = [&](const QStringList& names) {
        return std::any_of(names.begin(), names.end(),
                           [&](auto& name) { return condition.words.contains(name); });
    };
    QList<Pin> pins;
    const auto addTexts = [&](Pin::Kind kind, const QString& name, const QJsonValue& usual) {
        for (const QJsonValue& value : valuesNear(condition.literals, usual))
            pins += {kind, name,
                     value.isNull() && kind == Pin::Kind::Variable ? value : value.toVariant().toString()};
    };
    const Fields known = fields();
    for (const QString& word : condition.words) {
        for (const QJsonValue& value :
             known.contains(word) ? valuesNear(condition.literals, known[word]) : QList<QJsonValue>())
            pins += {Pin::Kind::Field, word, value};
        if (known.contains(word) && condition.literals.contains(word))
            pins += {Pin::Kind::Field, word, QJsonValue::Undefined};
        if (m_variables.contains(word))
            addTexts(Pin::Kind::Variable, word, m_variables[word].value("value").toString());
    }
    for (const Question& question : m_questions) {
        if (condition.lines.contains(question.place) || qAbs(question.place.line - condition.place.line) < 3)
            addTexts(Pin::Kind::Answer, question.match, question.answers.first());
    }
    for (const QJsonValue& value : mentions({"status", "status_code", "statusCode", "code"})
                                       ? condition.literals
                                       : QList<QJsonValue>()) {
        if (value.toInt() > 200 && value.toInt() < 600)
            pins += {Pin::Kind::Status, {}, value};
    }
    for (const Pin& pin : argumentsToTry()) {
        QStringList names = pin.value.toVariant().toStringList();
        if (mentions(names.replaceInStrings(QRegularExpression("^-+"), {}).replaceInStrings("-", "_")))
            pins += pin;
    }
    if (mentions({"stdout", "check_output", "execSync", "getoutput", "popen"})) {
        if (mentions({"if", "elif", "while"}) && !mentions({"for"}))
            addTexts(Pin::Kind::Output, {}, "");
        pins += outputsToTry();
    }
    // The word may be looked for in any column.
    for (const QJsonValue& word :
         pins.isEmpty() && !outputsToTry().isEmpty() ? condition.literals.mid(0, 2) : QList<QJsonValue>()) {
        if (!word.toString().isEmpty())
            pins += {Pin::Kind::Output, {}, QStringList(kColumns, word.toString()).join(' ') + '\n'};
    }
    return pins;
}

QList<Pin> Inventor::outputsToTry() const
{
    if (std::none_of(m_sources.begin(), m_sources.end(),
                     [](auto& each) { return each.kind == Act::Kind::Command; }))
        return {};
    return {{Pin::Kind::Output, {}, "1\n"}, {Pin::Kind::Output, {}, "a b c d e f g h\n1 1 1 1 1% 1 1 1\n"}};
}

} // namespace arifos::rehearse
