#include "engine/history/migration.h"

namespace arifos {

Entry migrated(Entry entry)
{
    const auto supply = [&](const QString& key, const QJsonValue& value) {
        if (!entry.body.contains(key)) {
            entry.body.insert(key, value);
            entry.supplied += key;
        }
    };
    // A program had one file, and its hash was that of the text that ran.
    if (entry.body.contains("code_sha256"))
        supply("program_sha256", entry.body.value("code_sha256"));
    // Only its size showed that an input had been cut.
    if (entry.content && entry.content->input.size() == kMaxKeptInput.count)
        supply("stdin_cut", true);
    return entry;
}

} // namespace arifos
