#include "engine/drafts/draft.h"

#include "engine/base/json.h"
#include "engine/model/case_file.h"
#include "engine/policy/policy_file.h"

#include <QJsonDocument>

namespace arifos {
namespace {

constexpr int kFormatVersion = 2;

QJsonObject inputJson(const InputFile& file)
{
    return {{"name", file.name}, {"path", file.path}};
}

InputFile inputFrom(const QJsonObject& object)
{
    return {object["name"].toString(), object["path"].toString()};
}

QJsonObject tabJson(const TabDraft& tab)
{
    QJsonObject object{{"review", tab.review.toJson()},
                       {"file", QJsonObject{{"path", tab.file.path},
                                            {"title", tab.file.title},
                                            {"modified", tab.file.isModified},
                                            {"base_sha256", tab.file.baseSha256}}},
                       {"submission", tab.submission},
                       {"input_file", tab.input.file},
                       {"input_typed", tab.input.isTyped},
                       {"input_longer", tab.input.allowsLonger},
                       {"arguments", tab.input.arguments},
                       {"input_files", jsonArray(tab.input.files, inputJson)}};
    addBytes(object, "input", tab.input.bytes);
    return object;
}

Expected<TabDraft> tabFrom(const QJsonObject& object, const Review& review, const QJsonValue& file)
{
    return bytesIn(object, "input").map([&](const QByteArray& input) {
        return TabDraft{review,
                        {file["path"].toString(), file["title"].toString(), file["modified"].toBool(),
                         file["base_sha256"].toString()},
                        {input, object["input_file"].toString(), object["input_typed"].toBool(),
                         object["input_longer"].toBool(), object["arguments"].toString(),
                         listFrom(object["input_files"], inputFrom)},
                        object["submission"].toString()};
    });
}

/// Version 1 had one text and no records. Its cases were batch input.
Expected<TabDraft> tabFromVersion1(const QJsonObject& object, const Policy& policy)
{
    QJsonObject file = object["program"].toObject();
    const auto program = Program::fromJson(file);
    const QString lines = object["cases"].toString();
    const auto cases = lines.isEmpty() ? CaseFile() : CaseFile::fromText(lines);
    if (!program || !cases)
        return failure(program ? cases.error() : program.error());
    const QString title = file.take("title").toString();
    Review review(*program, title);
    for (const Case& trial : cases->cases)
        review.addCase(trial);
    review.policy = policy;
    review.source = object["source"].toString();
    review.setComment(object["comment"].toString());
    return tabFrom(object, review, file);
}

} // namespace

QJsonObject WindowDraft::toJson() const
{
    return {{"version", kFormatVersion}, {"tabs", jsonArray(tabs, tabJson)}, {"current", current}};
}

Expected<WindowDraft> WindowDraft::fromJson(const QJsonObject& object,
                                            const std::function<SharedRecord(const QString& id)>& find)
{
    const int version = object["version"].toInt();
    if (version < 1 || version > kFormatVersion)
        return failure(Phrase::tr("The record is damaged, or from a newer release."));
    // Before each review had a policy of its own, the window had one for all.
    const Policy shared = parsePolicy(QJsonDocument(object["policy"].toObject()).toJson()).value_or(Policy());
    const auto readTab = [&](const QJsonObject& tab) {
        if (version == 1)
            return tabFromVersion1(tab, shared);
        QJsonObject stored = tab["review"].toObject();
        if (!stored.contains("policy"))
            stored.insert("policy", arifos::toJson(shared));
        return Review::fromJson(stored, find).and_then([&](const Review& review) {
            return tabFrom(tab, review, tab["file"]);
        });
    };
    WindowDraft window{{}, object["current"].toInteger()};
    for (const Expected<TabDraft>& tab : listFrom(object["tabs"], readTab)) {
        if (!tab)
            return failure(tab.error());
        window.tabs += *tab;
    }
    return window;
}

} // namespace arifos
