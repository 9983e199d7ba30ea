#include "engine/history/drafts.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace arifos {
namespace {

/// Drafts are compact JSON, in which each program is the value of a key "code".
bool anyDraft(const std::function<bool(const QByteArray&)>& test)
{
    const QFileInfoList files = QDir(draftsFolder()).entryInfoList({"*.json"}, QDir::Files);
    return std::any_of(files.begin(), files.end(), [&](const QFileInfo& file) {
        return test(readRegularFile(file.filePath(), mebibytes(1024).count).value_or(""));
    });
}

QByteArray quoted(const QString& text)
{
    return QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

} // namespace

QString draftsFolder()
{
    return stateFolder() + "/drafts";
}

bool isInADraft(const Entry& entry)
{
    const auto request = requestIn(entry);
    const QByteArray code = request ? request->program.text() : entry.content.value_or(Content()).code;
    return anyDraft([&](const QByteArray& draft) {
        return draft.contains(quoted(entry.id)) ||
               (!code.isEmpty() && draft.contains("\"code\":" + quoted(decodeUtf8(code))));
    });
}

bool anyDraftHoldsCode()
{
    return anyDraft(
        [](const QByteArray& draft) { return draft.count(R"("code":")") > draft.count(R"("code":"")"); });
}

QString draftWarning()
{
    return Tr::tr("Erased from the history, but an open tab of the workbench still holds the code, and keeps "
                  "it on disk. Close that tab to erase it there too.");
}

} // namespace arifos
