#include "app/cli/program_file.h"

#include "engine/base/files.h"
#include "engine/base/text.h"

namespace arifos::cli {

Expected<ProgramFile> loadProgram(const Arguments& arguments)
{
    const auto operands = arguments.operands(1, 1);
    if (!operands)
        return failure(operands.error().message);
    const auto policy = arguments.policy();
    if (!policy)
        return failure(policy.error().message);
    const auto named = arguments.language();
    if (!named)
        return failure(named.error().message);

    const QString& path = operands->first();
    return readFile(path, kLargestProgram.count).map([&](const QByteArray& code) {
        const Language* language = *named != nullptr ? *named : languageOfFile(path);
        if (language == nullptr)
            language = &languageOfText(decodeUtf8(code));
        return ProgramFile{path == "-" ? "<stdin>" : path, {code, language, *policy}};
    });
}

} // namespace arifos::cli
